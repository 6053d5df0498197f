import{a as m,p}from"./chunk-EKHWCNHV.js";import{na as r,r as t}from"./chunk-XYPZ6CUM.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
