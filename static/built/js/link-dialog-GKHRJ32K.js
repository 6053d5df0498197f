import{c as p}from"./chunk-3HNNCWAJ.js";import{C as r,Pa as m,t}from"./chunk-FNH7DJX5.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
