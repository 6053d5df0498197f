import{a as o,b as r}from"./chunk-2RADB2VY.js";import"./chunk-7RMSW4NE.js";import"./chunk-T24MXTAP.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
