import{a as o,b as r}from"./chunk-N2TM24PY.js";import"./chunk-JPGVMDMF.js";import"./chunk-GDTJY3J2.js";export{r as openNewRace,o as openSettings};
