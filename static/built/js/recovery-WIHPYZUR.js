import{a as o,b as r}from"./chunk-NWZUKX7M.js";import"./chunk-IMH74AV7.js";import"./chunk-5I46R6TZ.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
