import{a as o,b as r}from"./chunk-H6RSO4PA.js";import"./chunk-G66C4O26.js";import"./chunk-WLH3V4YL.js";export{r as openNewRace,o as openSettings};
