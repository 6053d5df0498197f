import{a as o,b as r,c as m}from"./chunk-UFASIAAD.js";import"./chunk-YAR4IC6I.js";import"./chunk-B5M7SUQV.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
