import{c as o}from"./chunk-LVAT5WYZ.js";import"./chunk-237IKQKB.js";import"./chunk-BSA5PWHM.js";import"./chunk-LQE2ZPWF.js";export{o as openCircles};
