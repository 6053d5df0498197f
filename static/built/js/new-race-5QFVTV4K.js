import{a as o,b as r}from"./chunk-KQZD3O34.js";import"./chunk-A6X53IJS.js";import"./chunk-LQE2ZPWF.js";export{r as openNewRace,o as openSettings};
