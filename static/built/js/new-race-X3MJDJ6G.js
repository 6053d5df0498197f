import{a as o,b as r}from"./chunk-NWDCBEO4.js";import"./chunk-VR5GBV3G.js";import"./chunk-M6GPYQ7H.js";export{r as openNewRace,o as openSettings};
