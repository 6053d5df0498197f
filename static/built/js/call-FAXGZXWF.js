import{a as o,b as r}from"./chunk-IJMJLUMV.js";import"./chunk-2BFFCD4X.js";import"./chunk-LQE2ZPWF.js";export{o as sentenceOf,r as showCall};
