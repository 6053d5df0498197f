import{a as o,b as r,c as m,d as p}from"./chunk-7BSLV4DH.js";import"./chunk-JZOER237.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
