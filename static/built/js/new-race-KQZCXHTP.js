import{a as o,b as r}from"./chunk-ZJXYATBK.js";import"./chunk-CXV4PIA2.js";import"./chunk-IPSVCSVJ.js";export{r as openNewRace,o as openSettings};
