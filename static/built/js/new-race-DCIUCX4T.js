import{a as o,b as r}from"./chunk-XCDJHYHJ.js";import"./chunk-IG6LFTNE.js";import"./chunk-LC4M6ZYZ.js";export{r as openNewRace,o as openSettings};
