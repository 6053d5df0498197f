import{a as o,b as r}from"./chunk-JGNZBA6T.js";import"./chunk-O5U3IUZF.js";import"./chunk-H5NMMU6D.js";export{o as sentenceOf,r as showCall};
