import{a as o,b as r}from"./chunk-JGJRPUC6.js";import"./chunk-HPHODE5M.js";import"./chunk-EJGRN4X6.js";export{o as sentenceOf,r as showCall};
