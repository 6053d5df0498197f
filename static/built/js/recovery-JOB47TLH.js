import{a as o,b as r}from"./chunk-5H4ADITF.js";import"./chunk-HECXTGFA.js";import"./chunk-4JLJSZM3.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
