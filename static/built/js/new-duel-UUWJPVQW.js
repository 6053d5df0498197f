import{a as o,b as r,c as m}from"./chunk-LGLYRLJI.js";import"./chunk-MMSE2HDT.js";import"./chunk-G52QUR24.js";import"./chunk-NQSPP7RP.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
