import{a as o,b as r,c as m}from"./chunk-PGJACZ23.js";import"./chunk-EC25DVJE.js";import"./chunk-JOP5MMA3.js";import"./chunk-XV64MMAS.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
