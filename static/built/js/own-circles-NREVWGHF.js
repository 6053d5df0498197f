import{c as o}from"./chunk-OPMTWWM6.js";import"./chunk-KU5YLYBE.js";import"./chunk-DGRSC23G.js";import"./chunk-6IOGNZZ2.js";export{o as openCircles};
