import{a as o,b as r,c as m}from"./chunk-UGWD7BU3.js";import"./chunk-ARBS72PY.js";import"./chunk-2C3OSDAH.js";import"./chunk-NMWIOFGR.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
