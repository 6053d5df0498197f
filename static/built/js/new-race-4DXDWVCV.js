import{s as o,t as r,u as m}from"./chunk-HECXTGFA.js";import"./chunk-4JLJSZM3.js";export{o as describeRace,m as openNewRace,r as openSettings};
