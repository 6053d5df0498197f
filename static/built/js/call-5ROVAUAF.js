import{a as o,b as r}from"./chunk-4O7FMPK6.js";import"./chunk-VKK46CXE.js";import"./chunk-HBTTMPBK.js";export{o as sentenceOf,r as showCall};
