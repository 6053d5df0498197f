import{a as o,b as r,c as m}from"./chunk-F6PNXV7C.js";import"./chunk-LOBA74HH.js";import"./chunk-3HNNCWAJ.js";import"./chunk-FNH7DJX5.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
