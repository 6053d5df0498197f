import{c as o}from"./chunk-HABFE3S2.js";import"./chunk-PCOTEC2C.js";import"./chunk-L2YEVPHU.js";import"./chunk-M6GPYQ7H.js";export{o as openCircles};
