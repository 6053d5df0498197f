import{a as o,b as r}from"./chunk-NHSP57PF.js";import"./chunk-O5POUIYM.js";import"./chunk-SW72UPML.js";export{o as sentenceOf,r as showCall};
