import{Ib as o}from"./chunk-AAAFFTKD.js";export{o as default};
