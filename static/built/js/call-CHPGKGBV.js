import{a as o,b as r}from"./chunk-QKFND7L2.js";import"./chunk-LQIIV6MT.js";import"./chunk-T24MXTAP.js";export{o as sentenceOf,r as showCall};
