import{a as o,b as r}from"./chunk-L73ESGZU.js";import"./chunk-55FSJ2CI.js";import"./chunk-7UAOUWAH.js";export{r as acceptOffer,o as openPushSettings};
