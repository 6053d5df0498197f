import{a as o,b as r}from"./chunk-ZRUDELYU.js";import"./chunk-HQMPU3GV.js";import"./chunk-4N6CBMOH.js";export{o as sentenceOf,r as showCall};
