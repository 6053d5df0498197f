import{s as o,t as r,u as m}from"./chunk-7RMSW4NE.js";import"./chunk-T24MXTAP.js";export{o as describeRace,m as openNewRace,r as openSettings};
