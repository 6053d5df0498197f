import{a as o,b as r}from"./chunk-3KHREWCB.js";import"./chunk-4QHRIVR2.js";import"./chunk-IPSVCSVJ.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
