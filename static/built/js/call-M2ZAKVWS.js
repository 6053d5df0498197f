import{a as o,b as r}from"./chunk-OYZBGD62.js";import"./chunk-YUSMGF4P.js";import"./chunk-T7PUW63F.js";export{o as sentenceOf,r as showCall};
