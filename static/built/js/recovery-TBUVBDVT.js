import{a as o,b as r}from"./chunk-GI5N655N.js";import"./chunk-MJK5BD2F.js";import"./chunk-4N6CBMOH.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
