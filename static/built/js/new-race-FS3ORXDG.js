import{a as o,b as r}from"./chunk-GOXOFR6O.js";import"./chunk-4KKED3CA.js";import"./chunk-WWH4WQN6.js";export{r as openNewRace,o as openSettings};
