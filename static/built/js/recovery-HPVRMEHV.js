import{a as o,b as r}from"./chunk-Q6JCI6UP.js";import"./chunk-TATKOPPR.js";import"./chunk-Z52MIRQD.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
