import{a as o,b as r,c as m,d as p}from"./chunk-USU3TAM6.js";import"./chunk-LC4M6ZYZ.js";export{o as USUAL,r as choose,p as followDevice,m as turnOff};
