import{a as o}from"./chunk-QZSPNAGF.js";import"./chunk-EYE5IAKO.js";import"./chunk-ZMGMHFZH.js";import"./chunk-VGPNLZFC.js";export{o as openProfile};
