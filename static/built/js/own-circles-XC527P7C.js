import{c as o}from"./chunk-6PGQ32IY.js";import"./chunk-MYQUDC2B.js";import"./chunk-65NRTYDR.js";import"./chunk-ZPW2Z23E.js";export{o as openCircles};
