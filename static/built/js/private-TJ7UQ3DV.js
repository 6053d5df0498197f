import{Aa as o}from"./chunk-LC4M6ZYZ.js";export{o as default};
