import{a as o,b as r}from"./chunk-N4ZZR6EC.js";import"./chunk-ZRSBXAHG.js";import"./chunk-6TW7YVW6.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
