import{a as o,b as r}from"./chunk-TXMRKFFE.js";import"./chunk-5YSH7G7H.js";import"./chunk-GDTJY3J2.js";export{r as acceptOffer,o as openPushSettings};
