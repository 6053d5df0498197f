import{a as o,b as r,c as m,d as p}from"./chunk-GWLUICLT.js";import"./chunk-AGBW6XJB.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
