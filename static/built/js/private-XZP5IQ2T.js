import{Aa as o}from"./chunk-HBTTMPBK.js";export{o as default};
