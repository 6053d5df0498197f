import{c as p}from"./chunk-WFQKF7SJ.js";import{C as r,Pa as m,t}from"./chunk-FT6EXDX5.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
