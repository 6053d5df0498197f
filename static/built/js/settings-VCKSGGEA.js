import{a as o,b as r}from"./chunk-4N5FPVDK.js";import"./chunk-WP5FAWYC.js";import"./chunk-LQE2ZPWF.js";export{r as acceptOffer,o as openPushSettings};
