import{a as o,b as r,c as m}from"./chunk-HYDCRBUU.js";import"./chunk-RENFXLFG.js";import"./chunk-WFQKF7SJ.js";import"./chunk-FT6EXDX5.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
