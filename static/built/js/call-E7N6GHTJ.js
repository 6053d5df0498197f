import{a as o,b as r}from"./chunk-AWAAEY4M.js";import"./chunk-QMKNHLKR.js";import"./chunk-ZSA5362V.js";export{o as sentenceOf,r as showCall};
