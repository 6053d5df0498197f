import{a as o,b as r}from"./chunk-2JTWCZ77.js";import"./chunk-NWYASDNL.js";import"./chunk-EJGRN4X6.js";export{r as openNewRace,o as openSettings};
