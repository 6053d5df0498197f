import{a as o,b as r}from"./chunk-6JUOO32J.js";import"./chunk-BBGBS7G6.js";import"./chunk-FT6EXDX5.js";export{r as acceptOffer,o as openPushSettings};
