import{Aa as o}from"./chunk-NMWIOFGR.js";export{o as default};
