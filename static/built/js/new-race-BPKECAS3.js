import{a as o,b as r}from"./chunk-ZDYFHR2I.js";import"./chunk-XDE6B5WN.js";import"./chunk-6IOGNZZ2.js";export{r as openNewRace,o as openSettings};
