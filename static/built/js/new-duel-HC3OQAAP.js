import{a as o,b as r,c as m}from"./chunk-PC2ITT64.js";import"./chunk-KDXIVYDM.js";import"./chunk-2TDF7G6N.js";import"./chunk-EJGRN4X6.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
