import{v as o,w as r,x as m}from"./chunk-L6CPH57E.js";import"./chunk-27FH7H2D.js";import"./chunk-E6Y6GPMM.js";export{o as describeRace,m as openNewRace,r as openSettings};
