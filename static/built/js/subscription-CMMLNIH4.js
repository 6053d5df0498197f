import{a as o,b as r,c as m,d as p}from"./chunk-55FSJ2CI.js";import"./chunk-7UAOUWAH.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
