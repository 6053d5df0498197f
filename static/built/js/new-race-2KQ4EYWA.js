import{a as o,b as r}from"./chunk-ONDHQCBX.js";import"./chunk-W3HVNN7D.js";import"./chunk-5I46R6TZ.js";export{r as openNewRace,o as openSettings};
