import{a as o,b as r,c as m}from"./chunk-EC5FFUZF.js";import"./chunk-ZNQ32CWL.js";import"./chunk-6TW7YVW6.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
