import{a as o,b as r}from"./chunk-OXJKMQTN.js";import"./chunk-Y7WQNMCR.js";import"./chunk-FNH7DJX5.js";export{r as openNewRace,o as openSettings};
