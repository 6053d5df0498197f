import{a as o,b as r}from"./chunk-BWU4SN4M.js";import"./chunk-2SU5TYTS.js";import"./chunk-EJGRN4X6.js";export{r as acceptOffer,o as openPushSettings};
