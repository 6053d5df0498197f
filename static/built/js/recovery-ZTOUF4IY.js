import{a as o,b as r}from"./chunk-3E66254A.js";import"./chunk-UD7LBFY2.js";import"./chunk-LC4M6ZYZ.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
