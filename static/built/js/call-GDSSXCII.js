import{a as o,b as r}from"./chunk-4CESPDTX.js";import"./chunk-3ZP63S3O.js";import"./chunk-6IOGNZZ2.js";export{o as sentenceOf,r as showCall};
