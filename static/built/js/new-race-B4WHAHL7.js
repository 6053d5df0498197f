import{a as o,b as r}from"./chunk-EJYIXSJK.js";import"./chunk-XJ6X2H5U.js";import"./chunk-DAKID54D.js";export{r as openNewRace,o as openSettings};
