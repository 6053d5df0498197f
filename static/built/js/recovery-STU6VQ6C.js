import{a as o,b as r}from"./chunk-56R7CYDK.js";import"./chunk-N3QZVIDZ.js";import"./chunk-2JJ2TINU.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
