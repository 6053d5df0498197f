import{c as o}from"./chunk-237YKVN6.js";import"./chunk-RKVNKSYK.js";import"./chunk-2C3OSDAH.js";import"./chunk-NMWIOFGR.js";export{o as openCircles};
