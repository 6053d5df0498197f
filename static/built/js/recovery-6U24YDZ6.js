import{a as o,b as r}from"./chunk-OX2BOITK.js";import"./chunk-R2QCHIZH.js";import"./chunk-4Z2UFTOY.js";import"./chunk-RABBMPFB.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
