import{a as o,b as r}from"./chunk-6GDZUGAZ.js";import"./chunk-PUUXJNIY.js";import"./chunk-Z52MIRQD.js";export{o as sentenceOf,r as showCall};
