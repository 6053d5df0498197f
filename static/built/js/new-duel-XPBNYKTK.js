import{a as o,b as r,c as m}from"./chunk-RUIDT5BU.js";import"./chunk-KQVVVODD.js";import"./chunk-L2YEVPHU.js";import"./chunk-M6GPYQ7H.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
