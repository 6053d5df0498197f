import{a as o,b as r}from"./chunk-KBD6WOUV.js";import"./chunk-G5YWO2IS.js";import"./chunk-XV64MMAS.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
