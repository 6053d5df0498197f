import{c as o}from"./chunk-AUIZNC2A.js";import"./chunk-G3RHM46Y.js";import"./chunk-7SOUUU6Q.js";import"./chunk-DAKID54D.js";export{o as openCircles};
