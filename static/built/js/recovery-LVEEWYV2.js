import{a as o,b as r}from"./chunk-LLQOTWM4.js";import"./chunk-WFQKF7SJ.js";import"./chunk-FT6EXDX5.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
