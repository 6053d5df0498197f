import{Gb as o}from"./chunk-E6Y6GPMM.js";export{o as default};
