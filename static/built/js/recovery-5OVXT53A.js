import{a as o,b as r}from"./chunk-IIFKNREA.js";import"./chunk-RHGGAEGB.js";import"./chunk-T7PUW63F.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
