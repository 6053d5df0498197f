import{a as o,b as r}from"./chunk-BF7ELM75.js";import"./chunk-CACROMIB.js";import"./chunk-H5NMMU6D.js";export{r as acceptOffer,o as openPushSettings};
