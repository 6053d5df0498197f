import{a as o,b as r}from"./chunk-ILEIQEW2.js";import"./chunk-TPAZH3KY.js";import"./chunk-7UAOUWAH.js";export{o as sentenceOf,r as showCall};
