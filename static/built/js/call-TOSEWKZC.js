import{a as o,b as r}from"./chunk-NSLIJACU.js";import"./chunk-4Y2SSPND.js";import"./chunk-5I46R6TZ.js";export{o as sentenceOf,r as showCall};
