import{a as m,p}from"./chunk-ZMGMHFZH.js";import{ba as r,r as t}from"./chunk-VGPNLZFC.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
