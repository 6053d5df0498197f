import{a as o,b as r,c as m}from"./chunk-DDSSMQEF.js";import"./chunk-6GZRZBPX.js";import"./chunk-ZSA5362V.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
