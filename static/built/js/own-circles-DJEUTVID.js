import{c as o}from"./chunk-IE2FQKU5.js";import"./chunk-CAM53HZG.js";import"./chunk-L6CPH57E.js";import"./chunk-27FH7H2D.js";import"./chunk-E6Y6GPMM.js";export{o as openCircles};
