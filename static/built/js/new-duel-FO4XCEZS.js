import{a as o,b as r,c as m}from"./chunk-U34IAJML.js";import"./chunk-QJGEPW76.js";import"./chunk-UD7LBFY2.js";import"./chunk-LC4M6ZYZ.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
