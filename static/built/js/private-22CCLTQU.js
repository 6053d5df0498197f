import{xa as o}from"./chunk-WLH3V4YL.js";export{o as default};
