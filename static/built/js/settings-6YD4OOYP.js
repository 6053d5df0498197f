import{a as o,b as r}from"./chunk-BYIWVJ7F.js";import"./chunk-LS36JJF6.js";import"./chunk-DAKID54D.js";export{r as acceptOffer,o as openPushSettings};
