import{a as o,b as r,c as m}from"./chunk-UTV7L5TE.js";import"./chunk-C6267TA4.js";import"./chunk-TATKOPPR.js";import"./chunk-Z52MIRQD.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
