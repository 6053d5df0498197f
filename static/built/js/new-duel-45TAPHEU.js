import{a as o,b as r,c as m}from"./chunk-7GIQIB3K.js";import"./chunk-GR2RWAOC.js";import"./chunk-EKHWCNHV.js";import"./chunk-XYPZ6CUM.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
