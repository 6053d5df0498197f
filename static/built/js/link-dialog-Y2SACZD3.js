import{c as p}from"./chunk-H2R3BDGZ.js";import{C as r,Pa as m,t}from"./chunk-H5NMMU6D.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
