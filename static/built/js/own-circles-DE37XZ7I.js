import{c as o}from"./chunk-GJNMFV3H.js";import"./chunk-ZJLAXEUM.js";import"./chunk-O5GPCIVA.js";import"./chunk-JZOER237.js";export{o as openCircles};
