import{v as o,w as r,x as m}from"./chunk-G5YWO2IS.js";import"./chunk-XV64MMAS.js";export{o as describeRace,m as openNewRace,r as openSettings};
