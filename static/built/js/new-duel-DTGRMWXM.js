import{a as o,b as r,c as m}from"./chunk-LVGTIT3I.js";import"./chunk-DLOHGQ2Z.js";import"./chunk-YJ3WVOXX.js";import"./chunk-GDTJY3J2.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
