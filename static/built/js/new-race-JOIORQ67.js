import{a as o,b as r}from"./chunk-NSWIMDMQ.js";import"./chunk-ODJGQ3XI.js";import"./chunk-SW72UPML.js";export{r as openNewRace,o as openSettings};
