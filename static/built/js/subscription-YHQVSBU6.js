import{a as o,b as r,c as m,d as p}from"./chunk-7ST5WW5B.js";import"./chunk-5I46R6TZ.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
