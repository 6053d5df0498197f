import{a as o,b as r}from"./chunk-5CWHZ5BM.js";import"./chunk-3HNNCWAJ.js";import"./chunk-FNH7DJX5.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
