import{a as o,b as r,c as m,d as p}from"./chunk-MPJRRPBI.js";import"./chunk-G4NY4SF3.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
