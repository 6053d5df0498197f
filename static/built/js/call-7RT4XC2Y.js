import{a as o,b as r}from"./chunk-6PEGWJPU.js";import"./chunk-TESACFAX.js";import"./chunk-KWBBPOJS.js";export{o as sentenceOf,r as showCall};
