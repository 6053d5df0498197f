import{c as o}from"./chunk-2PD7ZC73.js";import"./chunk-BMSPMNZZ.js";import"./chunk-EKHWCNHV.js";import"./chunk-XYPZ6CUM.js";export{o as openCircles};
