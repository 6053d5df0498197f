import{a as o,b as r,c as m,d as p}from"./chunk-Y7GSGNYX.js";import"./chunk-HBTTMPBK.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
