import{a as o,b as r}from"./chunk-UI32SKRR.js";import"./chunk-FRPB2U4M.js";import"./chunk-M6GPYQ7H.js";export{o as sentenceOf,r as showCall};
