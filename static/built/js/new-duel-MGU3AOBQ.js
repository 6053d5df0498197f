import{a as o,b as r,c as m}from"./chunk-6XI73DJI.js";import"./chunk-AAUTIYLJ.js";import"./chunk-XNEOU4IO.js";import"./chunk-SW72UPML.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
