import{c as p}from"./chunk-DGRSC23G.js";import{C as r,Pa as m,t}from"./chunk-6IOGNZZ2.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
