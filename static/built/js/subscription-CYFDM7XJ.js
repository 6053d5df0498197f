import{a as o,b as r,c as m,d as p}from"./chunk-YV7FYYO2.js";import"./chunk-KWBBPOJS.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
