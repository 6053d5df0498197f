import{a as o,b as r}from"./chunk-APD4JKL2.js";import"./chunk-O5GPCIVA.js";import"./chunk-JZOER237.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
