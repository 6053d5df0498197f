import{v as o,w as r,x as m}from"./chunk-RHGGAEGB.js";import"./chunk-T7PUW63F.js";export{o as describeRace,m as openNewRace,r as openSettings};
