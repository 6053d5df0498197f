import{c as p}from"./chunk-2TDF7G6N.js";import{C as r,Pa as m,t}from"./chunk-EJGRN4X6.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
