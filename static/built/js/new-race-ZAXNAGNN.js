import{a as o,b as r}from"./chunk-EZ5XHVDB.js";import"./chunk-IJ6RJBGD.js";import"./chunk-7UAOUWAH.js";export{r as openNewRace,o as openSettings};
