import{a as o,b as r}from"./chunk-CZI6HLQU.js";import"./chunk-V2EIRGLS.js";import"./chunk-WWH4WQN6.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
