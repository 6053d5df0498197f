import{a as o,b as r}from"./chunk-KXUKJ73E.js";import"./chunk-Y7GSGNYX.js";import"./chunk-HBTTMPBK.js";export{r as acceptOffer,o as openPushSettings};
