import{c as p}from"./chunk-RRSVEL36.js";import{C as r,Pa as m,t}from"./chunk-AGBW6XJB.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
