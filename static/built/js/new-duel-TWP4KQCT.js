import{a as o,b as r,c as m}from"./chunk-P2D3XANC.js";import"./chunk-LSKNYP4J.js";import"./chunk-PDD7F3YU.js";import"./chunk-KWBBPOJS.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
