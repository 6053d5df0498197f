import{a as o,b as r}from"./chunk-QZK4PI5Q.js";import"./chunk-IL5M3ZWT.js";import"./chunk-NMWIOFGR.js";export{r as openNewRace,o as openSettings};
