import{a as o,b as r}from"./chunk-DIEEWO4M.js";import"./chunk-DGRSC23G.js";import"./chunk-6IOGNZZ2.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
