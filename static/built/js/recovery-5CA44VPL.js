import{a as o,b as r}from"./chunk-FDNSG6MR.js";import"./chunk-BSA5PWHM.js";import"./chunk-LQE2ZPWF.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
