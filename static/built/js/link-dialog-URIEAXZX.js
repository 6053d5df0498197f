import{c as p}from"./chunk-IMH74AV7.js";import{C as r,Pa as m,t}from"./chunk-5I46R6TZ.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
