import{a as o,b as r}from"./chunk-RKNYZHOE.js";import"./chunk-LG57JH7M.js";import"./chunk-WLH3V4YL.js";export{o as sentenceOf,r as showCall};
