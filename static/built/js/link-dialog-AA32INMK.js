import{c as p}from"./chunk-L2YEVPHU.js";import{C as r,Pa as m,t}from"./chunk-M6GPYQ7H.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
