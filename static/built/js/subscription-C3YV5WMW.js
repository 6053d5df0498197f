import{a as o,b as r,c as m,d as p}from"./chunk-D3A3QNBU.js";import"./chunk-Z52MIRQD.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
