import{a as o,b as r}from"./chunk-FHDWKWSL.js";import"./chunk-4ACZHTMO.js";import"./chunk-FT6EXDX5.js";export{r as openNewRace,o as openSettings};
