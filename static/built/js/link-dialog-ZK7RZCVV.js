import{c as p}from"./chunk-4QHRIVR2.js";import{C as r,Pa as m,t}from"./chunk-IPSVCSVJ.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
