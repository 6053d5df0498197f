import{a as o,b as r}from"./chunk-WNHVIXXE.js";import"./chunk-XRBXAE4F.js";import"./chunk-HBTTMPBK.js";export{r as openNewRace,o as openSettings};
