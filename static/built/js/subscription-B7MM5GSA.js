import{a as o,b as r,c as m,d as p}from"./chunk-7Q62MFW4.js";import"./chunk-6IOGNZZ2.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
