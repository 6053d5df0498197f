import{a as o,b as r}from"./chunk-FS36UDYA.js";import"./chunk-CMEOBJ6S.js";import"./chunk-G4NY4SF3.js";export{o as sentenceOf,r as showCall};
