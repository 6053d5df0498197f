import{a as o,b as r}from"./chunk-AL6QW6YU.js";import"./chunk-D3A3QNBU.js";import"./chunk-Z52MIRQD.js";export{r as acceptOffer,o as openPushSettings};
