import{a as o,b as r}from"./chunk-4RRB3M6U.js";import"./chunk-7ST5WW5B.js";import"./chunk-5I46R6TZ.js";export{r as acceptOffer,o as openPushSettings};
