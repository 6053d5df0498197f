import{a as o,b as r,c as m}from"./chunk-JB74YR5H.js";import"./chunk-PEWKUBVB.js";import"./chunk-HKKWREBT.js";import"./chunk-T7PUW63F.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
