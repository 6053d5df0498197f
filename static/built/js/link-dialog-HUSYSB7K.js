import{c as p}from"./chunk-N3QZVIDZ.js";import{C as r,Pa as m,t}from"./chunk-2JJ2TINU.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
