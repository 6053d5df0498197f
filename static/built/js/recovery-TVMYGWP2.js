import{a as o,b as r}from"./chunk-ZXKDXVQH.js";import"./chunk-7XGHRZFT.js";import"./chunk-FYJ77JMM.js";import"./chunk-AAAFFTKD.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
