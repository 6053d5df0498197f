import{a as o,b as r,c as m}from"./chunk-4K2PHSU3.js";import"./chunk-OLSUFS5D.js";import"./chunk-6PGKK5RU.js";import"./chunk-WLH3V4YL.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
