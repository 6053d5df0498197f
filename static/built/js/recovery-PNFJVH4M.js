import{a as o,b as r}from"./chunk-CAHC7R4R.js";import"./chunk-D3O6XF7A.js";import"./chunk-ZSA5362V.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
