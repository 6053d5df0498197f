import{c as o}from"./chunk-P6K343MI.js";import"./chunk-7M5XQ7PU.js";import"./chunk-R2QCHIZH.js";import"./chunk-4Z2UFTOY.js";import"./chunk-RABBMPFB.js";export{o as openCircles};
