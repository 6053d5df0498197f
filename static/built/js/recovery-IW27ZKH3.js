import{a as o,b as r}from"./chunk-RJOP2NQN.js";import"./chunk-RRSVEL36.js";import"./chunk-AGBW6XJB.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
