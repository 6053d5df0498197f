import{Hb as o}from"./chunk-AAAFFTKD.js";export{o as default};
