import{Aa as o}from"./chunk-6IOGNZZ2.js";export{o as default};
