import{a as o,b as r,c as m,d as p}from"./chunk-2SU5TYTS.js";import"./chunk-EJGRN4X6.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
