import{a as o,b as r}from"./chunk-QGWH67FS.js";import"./chunk-2C3OSDAH.js";import"./chunk-NMWIOFGR.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
