import{a as o,b as r,c as m}from"./chunk-BKCAWBX6.js";import"./chunk-EYCFXSPW.js";import"./chunk-N3QZVIDZ.js";import"./chunk-2JJ2TINU.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
