import{a as o,b as r,c as m}from"./chunk-5UTYU2MF.js";import"./chunk-VFEWOROX.js";import"./chunk-J77W5SMC.js";import"./chunk-6RPD7622.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
