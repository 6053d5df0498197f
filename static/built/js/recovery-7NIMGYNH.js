import{a as o,b as r}from"./chunk-MZVDOE5I.js";import"./chunk-PDD7F3YU.js";import"./chunk-KWBBPOJS.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
