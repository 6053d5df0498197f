import{a as o,b as r,c as m}from"./chunk-7H5C4GV2.js";import"./chunk-A46TIYHQ.js";import"./chunk-ZMGMHFZH.js";import"./chunk-VGPNLZFC.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
