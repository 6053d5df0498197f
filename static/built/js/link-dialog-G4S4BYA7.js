import{c as p}from"./chunk-HL5CZXR2.js";import{C as r,Pa as m,t}from"./chunk-7UAOUWAH.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
