import{a as o,b as r}from"./chunk-HKB6W6HB.js";import"./chunk-7BSLV4DH.js";import"./chunk-JZOER237.js";export{r as acceptOffer,o as openPushSettings};
