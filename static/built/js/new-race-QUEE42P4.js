import{a as o,b as r}from"./chunk-YK666MWS.js";import"./chunk-E3WXR4BG.js";import"./chunk-NQSPP7RP.js";export{r as openNewRace,o as openSettings};
