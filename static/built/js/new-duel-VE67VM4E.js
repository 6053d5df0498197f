import{a as o,b as r,c as m}from"./chunk-5WU2P66X.js";import"./chunk-ZPEQL5SC.js";import"./chunk-V2EIRGLS.js";import"./chunk-WWH4WQN6.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
