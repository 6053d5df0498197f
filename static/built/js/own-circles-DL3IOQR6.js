import{c as o}from"./chunk-AI6YQMSO.js";import"./chunk-7UP3AIMW.js";import"./chunk-BHASTRMU.js";import"./chunk-HBTTMPBK.js";export{o as openCircles};
