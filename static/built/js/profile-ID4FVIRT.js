import{a as o}from"./chunk-SHSMROAG.js";import"./chunk-JIPBUDTD.js";import"./chunk-2RADB2VY.js";import"./chunk-7RMSW4NE.js";import"./chunk-T24MXTAP.js";export{o as openProfile};
