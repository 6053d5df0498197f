import{a as o,b as r,c as m,d as p}from"./chunk-CACROMIB.js";import"./chunk-H5NMMU6D.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
