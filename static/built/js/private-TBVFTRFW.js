import{Aa as o}from"./chunk-M6GPYQ7H.js";export{o as default};
