import{Aa as o}from"./chunk-Z52MIRQD.js";export{o as default};
