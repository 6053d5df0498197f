import{a as o,b as r}from"./chunk-QT2RLMBY.js";import"./chunk-54XSUFBJ.js";import"./chunk-Z52MIRQD.js";export{r as openNewRace,o as openSettings};
