import{c as p}from"./chunk-O5GPCIVA.js";import{C as r,Pa as m,t}from"./chunk-JZOER237.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
