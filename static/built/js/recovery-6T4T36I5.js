import{a as o,b as r}from"./chunk-EQM5EXDI.js";import"./chunk-HL5CZXR2.js";import"./chunk-7UAOUWAH.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
