import{a as o,b as r}from"./chunk-IYADDUZI.js";import"./chunk-BHASTRMU.js";import"./chunk-HBTTMPBK.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
