import{a as o,b as r}from"./chunk-WEMMCUVT.js";import"./chunk-MD3ULBQJ.js";import"./chunk-B5M7SUQV.js";export{o as sentenceOf,r as showCall};
