import{a as o,b as r}from"./chunk-T5E473DF.js";import"./chunk-CPSH5CGH.js";import"./chunk-XV64MMAS.js";export{o as sentenceOf,r as showCall};
