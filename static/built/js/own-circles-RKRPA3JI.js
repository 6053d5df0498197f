import{c as o}from"./chunk-63DPYDV7.js";import"./chunk-GLNTWZZB.js";import"./chunk-UD7LBFY2.js";import"./chunk-LC4M6ZYZ.js";export{o as openCircles};
