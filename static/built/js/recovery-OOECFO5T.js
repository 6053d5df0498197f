import{a as o,b as r}from"./chunk-SRMXYQDT.js";import"./chunk-L6CPH57E.js";import"./chunk-27FH7H2D.js";import"./chunk-E6Y6GPMM.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
