import{a as o,b as r}from"./chunk-MF5QUKXM.js";import"./chunk-YJ3WVOXX.js";import"./chunk-GDTJY3J2.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
