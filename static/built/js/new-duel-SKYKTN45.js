import{a as o,b as r,c as m}from"./chunk-N55BTI6I.js";import"./chunk-2DGZ44C3.js";import"./chunk-RRSVEL36.js";import"./chunk-AGBW6XJB.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
