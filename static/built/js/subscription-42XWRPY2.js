import{a as o,b as r,c as m,d as p}from"./chunk-BBGBS7G6.js";import"./chunk-FT6EXDX5.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
