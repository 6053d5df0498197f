import{a as o,b as r,c as m}from"./chunk-4EJPYAKP.js";import"./chunk-HCOD7JYL.js";import"./chunk-7SOUUU6Q.js";import"./chunk-DAKID54D.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
