import{s as o,t as r,u as m}from"./chunk-MAVGLEYV.js";import"./chunk-B5M7SUQV.js";export{o as describeRace,m as openNewRace,r as openSettings};
