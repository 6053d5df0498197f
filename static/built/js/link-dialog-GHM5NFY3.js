import{a as m,p}from"./chunk-ZRGN5MGO.js";import{ia as r,r as t}from"./chunk-PODEKCWZ.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
