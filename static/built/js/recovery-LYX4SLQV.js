import{a as o,b as r}from"./chunk-DFFDY35G.js";import"./chunk-H2R3BDGZ.js";import"./chunk-H5NMMU6D.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
