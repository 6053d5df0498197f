import{a as o,b as r}from"./chunk-GJJYPKFL.js";import"./chunk-XYLKIBOK.js";import"./chunk-KWBBPOJS.js";export{r as openNewRace,o as openSettings};
