import{Aa as o}from"./chunk-JZOER237.js";export{o as default};
