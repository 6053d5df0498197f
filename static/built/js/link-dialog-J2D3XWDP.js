import{c as p}from"./chunk-UD7LBFY2.js";import{C as r,Pa as m,t}from"./chunk-LC4M6ZYZ.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
