import{a as o,b as r}from"./chunk-4B3WGZCM.js";import"./chunk-USU3TAM6.js";import"./chunk-LC4M6ZYZ.js";export{r as acceptOffer,o as openPushSettings};
