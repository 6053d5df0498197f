import{a as o,b as r}from"./chunk-5Q2KG425.js";import"./chunk-6MRT64EZ.js";import"./chunk-4JLJSZM3.js";export{o as sentenceOf,r as showCall};
