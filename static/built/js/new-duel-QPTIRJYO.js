import{a as o,b as r,c as m}from"./chunk-DAQDWWHU.js";import"./chunk-YHNHIQOK.js";import"./chunk-ZPW2Z23E.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
