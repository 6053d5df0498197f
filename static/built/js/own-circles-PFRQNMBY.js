import{c as o}from"./chunk-3IPWL7XH.js";import"./chunk-3GYVIUNR.js";import"./chunk-RRSVEL36.js";import"./chunk-AGBW6XJB.js";export{o as openCircles};
