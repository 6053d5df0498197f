import{v as o,w as r,x as m}from"./chunk-R2QCHIZH.js";import"./chunk-4Z2UFTOY.js";import"./chunk-RABBMPFB.js";export{o as describeRace,m as openNewRace,r as openSettings};
