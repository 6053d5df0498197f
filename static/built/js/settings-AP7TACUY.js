import{a as o,b as r}from"./chunk-YAUZWMAA.js";import"./chunk-7Q62MFW4.js";import"./chunk-6IOGNZZ2.js";export{r as acceptOffer,o as openPushSettings};
