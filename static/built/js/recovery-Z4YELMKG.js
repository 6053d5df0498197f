import{a as o,b as r}from"./chunk-6XKCXFGO.js";import"./chunk-6PGKK5RU.js";import"./chunk-WLH3V4YL.js";export{o as makeRecoveryLink,r as voidRecoveryLink};
