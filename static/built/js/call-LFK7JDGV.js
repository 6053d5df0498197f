import{a as o,b as r}from"./chunk-5XUAUWXD.js";import"./chunk-I4NGUPNB.js";import"./chunk-FNH7DJX5.js";export{o as sentenceOf,r as showCall};
