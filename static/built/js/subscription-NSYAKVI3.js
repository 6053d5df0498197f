import{a as o,b as r,c as m,d as p}from"./chunk-I24WAPO3.js";import"./chunk-M6GPYQ7H.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
