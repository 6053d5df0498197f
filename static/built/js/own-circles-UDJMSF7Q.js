import{c as o}from"./chunk-3DFMTU74.js";import"./chunk-4CDMNYTA.js";import"./chunk-RHGGAEGB.js";import"./chunk-T7PUW63F.js";export{o as openCircles};
