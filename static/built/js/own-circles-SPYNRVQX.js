import{c as o}from"./chunk-24IG7H3D.js";import"./chunk-WZPY6EXH.js";import"./chunk-ZMGMHFZH.js";import"./chunk-VGPNLZFC.js";export{o as openCircles};
