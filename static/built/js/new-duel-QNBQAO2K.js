import{a as o,b as r,c as m}from"./chunk-VJ2MIPOQ.js";import"./chunk-ZCUMQ6IW.js";import"./chunk-IMH74AV7.js";import"./chunk-5I46R6TZ.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
