import{a as o,b as r}from"./chunk-Z2PZ3ZEV.js";import"./chunk-MPJRRPBI.js";import"./chunk-G4NY4SF3.js";export{r as acceptOffer,o as openPushSettings};
