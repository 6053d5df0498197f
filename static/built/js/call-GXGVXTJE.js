import{a as o,b as r}from"./chunk-JP5OMR3Z.js";import"./chunk-YKVUAX6J.js";import"./chunk-GDTJY3J2.js";export{o as sentenceOf,r as showCall};
