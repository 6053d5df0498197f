import{a as o,b as r,c as m}from"./chunk-D2H6JQT7.js";import"./chunk-FVVVUOTR.js";import"./chunk-DGRSC23G.js";import"./chunk-6IOGNZZ2.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
