import{c as p}from"./chunk-G52QUR24.js";import{C as r,Pa as m,t}from"./chunk-NQSPP7RP.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
