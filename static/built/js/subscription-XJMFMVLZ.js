import{a as o,b as r,c as m,d as p}from"./chunk-WP5FAWYC.js";import"./chunk-LQE2ZPWF.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
