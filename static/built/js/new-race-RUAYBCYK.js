import{a as o,b as r}from"./chunk-PYNBCQGO.js";import"./chunk-N2ZXILU4.js";import"./chunk-2JJ2TINU.js";export{r as openNewRace,o as openSettings};
