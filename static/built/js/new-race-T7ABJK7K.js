import{s as o,t as r,u as m}from"./chunk-65NRTYDR.js";import"./chunk-ZPW2Z23E.js";export{o as describeRace,m as openNewRace,r as openSettings};
