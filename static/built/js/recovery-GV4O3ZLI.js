import{a as o,b as r}from"./chunk-DUEQKWTE.js";import"./chunk-KRMU3JCZ.js";import"./chunk-LGYIICL7.js";import"./chunk-IQXU2PDQ.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
