import{a as o,b as r}from"./chunk-6OTBTAQL.js";import"./chunk-AZNLPEYT.js";import"./chunk-JZOER237.js";export{r as openNewRace,o as openSettings};
