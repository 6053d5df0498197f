import{a as o,b as r,c as m}from"./chunk-JMOXYBOP.js";import"./chunk-KPYXPTU4.js";import"./chunk-H2R3BDGZ.js";import"./chunk-H5NMMU6D.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
