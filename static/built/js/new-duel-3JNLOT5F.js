import{a as o,b as r,c as m}from"./chunk-SHZPBE2P.js";import"./chunk-XQEHVBL3.js";import"./chunk-BHASTRMU.js";import"./chunk-HBTTMPBK.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
