import{a as o,b as r}from"./chunk-LQKG7TOM.js";import"./chunk-CMPZWX2Q.js";import"./chunk-FT6EXDX5.js";export{o as sentenceOf,r as showCall};
