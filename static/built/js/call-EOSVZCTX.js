import{a as o,b as r}from"./chunk-EJGV7MVY.js";import"./chunk-HXFS3S3K.js";import"./chunk-AGBW6XJB.js";export{o as sentenceOf,r as showCall};
