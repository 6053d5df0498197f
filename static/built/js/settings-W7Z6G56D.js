import{a as o,b as r}from"./chunk-GIXPLIEP.js";import"./chunk-YV7FYYO2.js";import"./chunk-KWBBPOJS.js";export{r as acceptOffer,o as openPushSettings};
