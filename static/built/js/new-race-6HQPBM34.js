import{a as o,b as r}from"./chunk-GXBVDDOB.js";import"./chunk-4LWG7CGX.js";import"./chunk-H5NMMU6D.js";export{r as openNewRace,o as openSettings};
