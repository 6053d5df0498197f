import{a as o,b as r,c as m,d as p}from"./chunk-5YSH7G7H.js";import"./chunk-GDTJY3J2.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
