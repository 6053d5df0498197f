import{a as o,b as r}from"./chunk-FCHVIZXK.js";import"./chunk-NNQUJEQE.js";import"./chunk-AGBW6XJB.js";export{r as openNewRace,o as openSettings};
