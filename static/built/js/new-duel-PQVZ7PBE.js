import{a as o,b as r,c as m}from"./chunk-XX5IABL3.js";import"./chunk-RNQT73SV.js";import"./chunk-4N6CBMOH.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
