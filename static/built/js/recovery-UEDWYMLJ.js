import{a as o,b as r}from"./chunk-UHZKTSNO.js";import"./chunk-MAVGLEYV.js";import"./chunk-B5M7SUQV.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
