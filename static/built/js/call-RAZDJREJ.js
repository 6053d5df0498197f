import{a as o,b as r}from"./chunk-IMS3XL6H.js";import"./chunk-M5LQYT4I.js";import"./chunk-2JJ2TINU.js";export{o as sentenceOf,r as showCall};
