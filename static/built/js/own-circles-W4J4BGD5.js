import{c as o}from"./chunk-2HLOAGJR.js";import"./chunk-VG5O45FW.js";import"./chunk-G5YWO2IS.js";import"./chunk-XV64MMAS.js";export{o as openCircles};
