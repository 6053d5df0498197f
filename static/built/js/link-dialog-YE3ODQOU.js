import{a as m,p}from"./chunk-J77W5SMC.js";import{ia as r,r as t}from"./chunk-6RPD7622.js";function x(i,o){m(t("share"),o.text&&r("p",{class:"quotation"},o.text),p(i,o))}export{x as openLinkDialog};
