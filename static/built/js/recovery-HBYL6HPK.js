import{a as o,b as r}from"./chunk-HENL362Q.js";import"./chunk-65NRTYDR.js";import"./chunk-ZPW2Z23E.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
