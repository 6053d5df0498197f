import{Aa as o}from"./chunk-EJGRN4X6.js";export{o as default};
