import{a as o,b as r}from"./chunk-RLTPSCRP.js";import"./chunk-VA6433SR.js";import"./chunk-JZOER237.js";export{o as sentenceOf,r as showCall};
