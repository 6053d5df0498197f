import"./chunk-7XGHRZFT.js";import{a as o,b as r,c as m}from"./chunk-FYJ77JMM.js";import"./chunk-AAAFFTKD.js";export{m as ask,r as confirmDialog,o as openDialog};
