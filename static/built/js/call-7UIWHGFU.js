import{a as o,b as r}from"./chunk-EEAOFFAH.js";import"./chunk-VZJU5VB4.js";import"./chunk-NQSPP7RP.js";export{o as sentenceOf,r as showCall};
