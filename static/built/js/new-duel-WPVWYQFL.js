import{a as o,b as r,c as m}from"./chunk-5PJKJ6R4.js";import"./chunk-KP7A54VN.js";import"./chunk-4JLJSZM3.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
