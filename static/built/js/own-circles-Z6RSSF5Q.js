import{c as o}from"./chunk-GG3VLTTE.js";import"./chunk-N44BKKM3.js";import"./chunk-TATKOPPR.js";import"./chunk-Z52MIRQD.js";export{o as openCircles};
