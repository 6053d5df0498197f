import{c as p}from"./chunk-YJ3WVOXX.js";import{C as r,Pa as m,t}from"./chunk-GDTJY3J2.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
