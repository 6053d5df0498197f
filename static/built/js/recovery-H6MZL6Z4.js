import{a as o,b as r}from"./chunk-F522BLS6.js";import"./chunk-G52QUR24.js";import"./chunk-NQSPP7RP.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
