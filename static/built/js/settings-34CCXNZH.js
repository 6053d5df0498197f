import{a as o,b as r}from"./chunk-XYGSDWXG.js";import"./chunk-ZLTVCZY2.js";import"./chunk-NQSPP7RP.js";export{r as acceptOffer,o as openPushSettings};
