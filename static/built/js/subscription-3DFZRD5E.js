import{a as o,b as r,c as m,d as p}from"./chunk-LNL2Z5AT.js";import"./chunk-2JJ2TINU.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
