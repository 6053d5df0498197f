import{Aa as o}from"./chunk-NQSPP7RP.js";export{o as default};
