import{a as o,b as r}from"./chunk-7HG3U37Y.js";import"./chunk-OOBJWGRC.js";import"./chunk-G4NY4SF3.js";export{r as openNewRace,o as openSettings};
