import{a as o,b as r}from"./chunk-JVQQFTFP.js";import"./chunk-2TDF7G6N.js";import"./chunk-EJGRN4X6.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
