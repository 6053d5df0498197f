import{a as o,b as r}from"./chunk-EZYVE677.js";import"./chunk-7MQJTZOQ.js";import"./chunk-G4NY4SF3.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
