import{w as o,x as r,y as m}from"./chunk-KRMU3JCZ.js";import"./chunk-LGYIICL7.js";import"./chunk-IQXU2PDQ.js";export{o as describeRace,m as openNewRace,r as openSettings};
