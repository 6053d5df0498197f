import{a as o,b as r,c as m,d as p}from"./chunk-ZLTVCZY2.js";import"./chunk-NQSPP7RP.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
