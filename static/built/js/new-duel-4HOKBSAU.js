import{a as o,b as r,c as m}from"./chunk-LS67WJBT.js";import"./chunk-JPOYGPUK.js";import"./chunk-YNZY24XF.js";import"./chunk-Y4DFUQAK.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
