import{a as o,b as r}from"./chunk-YNNSHPSG.js";import"./chunk-UZWMUWZW.js";import"./chunk-7JKXDYET.js";import"./chunk-VK6FGU4O.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
