import{c as o}from"./chunk-VG5EDI6X.js";import"./chunk-VL2HFQFZ.js";import"./chunk-YJ3WVOXX.js";import"./chunk-GDTJY3J2.js";export{o as openCircles};
