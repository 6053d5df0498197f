import{a as o,b as r}from"./chunk-FW7QSOWK.js";import"./chunk-LNL2Z5AT.js";import"./chunk-2JJ2TINU.js";export{r as acceptOffer,o as openPushSettings};
