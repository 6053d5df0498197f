import{a as o,b as r,c as m,d as p}from"./chunk-LS36JJF6.js";import"./chunk-DAKID54D.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
