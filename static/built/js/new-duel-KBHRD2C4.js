import{a as o,b as r,c as m}from"./chunk-J5FCYDQU.js";import"./chunk-2K76JK33.js";import"./chunk-O5GPCIVA.js";import"./chunk-JZOER237.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
