import{a as o,b as r,c as m}from"./chunk-6JT7E5BN.js";import"./chunk-PC42QSB3.js";import"./chunk-ZRGN5MGO.js";import"./chunk-PODEKCWZ.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
