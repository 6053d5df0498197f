import{c as p}from"./chunk-7MQJTZOQ.js";import{C as r,Pa as m,t}from"./chunk-G4NY4SF3.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
