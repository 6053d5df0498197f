import{a as o,b as r}from"./chunk-FK6WX4DL.js";import"./chunk-IXQXZIV2.js";import"./chunk-LC4M6ZYZ.js";export{o as sentenceOf,r as showCall};
