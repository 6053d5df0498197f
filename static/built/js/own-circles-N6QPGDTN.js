import{c as o}from"./chunk-RFAD5WSN.js";import"./chunk-IR3T7XMC.js";import"./chunk-V2EIRGLS.js";import"./chunk-WWH4WQN6.js";export{o as openCircles};
