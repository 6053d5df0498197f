import{Hb as o}from"./chunk-PIOSRQ3F.js";export{o as default};
