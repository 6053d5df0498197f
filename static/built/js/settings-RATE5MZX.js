import{a as o,b as r}from"./chunk-NZXWEGJA.js";import"./chunk-I24WAPO3.js";import"./chunk-M6GPYQ7H.js";export{r as acceptOffer,o as openPushSettings};
