import{a as o,b as r}from"./chunk-72CSQVTD.js";import"./chunk-L2YEVPHU.js";import"./chunk-M6GPYQ7H.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
