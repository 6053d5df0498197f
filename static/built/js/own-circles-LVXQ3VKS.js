import{c as o}from"./chunk-K2FZ265B.js";import"./chunk-3A26VE5B.js";import"./chunk-7RMSW4NE.js";import"./chunk-T24MXTAP.js";export{o as openCircles};
