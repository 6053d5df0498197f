import{a as o,b as r}from"./chunk-W66TPC3Z.js";import"./chunk-LUQ4R4OK.js";import"./chunk-6TW7YVW6.js";export{o as sentenceOf,r as showCall};
