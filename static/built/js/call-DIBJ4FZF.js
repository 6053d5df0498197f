import{a as o,b as r}from"./chunk-5MHTXB6V.js";import"./chunk-YLZEYETM.js";import"./chunk-ZPW2Z23E.js";export{o as sentenceOf,r as showCall};
