import{a as o,b as r}from"./chunk-VUYRK3MD.js";import"./chunk-7SOUUU6Q.js";import"./chunk-DAKID54D.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
