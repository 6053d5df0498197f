import{a as o,b as r}from"./chunk-CBDJ2IFB.js";import"./chunk-GWLUICLT.js";import"./chunk-AGBW6XJB.js";export{r as acceptOffer,o as openPushSettings};
