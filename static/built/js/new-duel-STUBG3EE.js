import{a as o,b as r,c as m}from"./chunk-U4AJA3IQ.js";import"./chunk-7GDYXQ54.js";import"./chunk-HL5CZXR2.js";import"./chunk-7UAOUWAH.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
