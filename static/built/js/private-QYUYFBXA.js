import{Aa as o}from"./chunk-2JJ2TINU.js";export{o as default};
