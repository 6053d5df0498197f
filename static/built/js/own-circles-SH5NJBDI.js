import{c as o}from"./chunk-MA3ZRSXE.js";import"./chunk-6IFZH7DC.js";import"./chunk-N3QZVIDZ.js";import"./chunk-2JJ2TINU.js";export{o as openCircles};
