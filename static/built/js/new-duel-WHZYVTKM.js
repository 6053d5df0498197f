import{a as o,b as r,c as m}from"./chunk-ILTJX646.js";import"./chunk-4YM7L6E2.js";import"./chunk-7MQJTZOQ.js";import"./chunk-G4NY4SF3.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
