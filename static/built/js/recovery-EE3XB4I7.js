import{a as o,b as r}from"./chunk-4UQZGKQ6.js";import"./chunk-XNEOU4IO.js";import"./chunk-SW72UPML.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
