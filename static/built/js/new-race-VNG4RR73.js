import{s as o,t as r,u as m}from"./chunk-D3O6XF7A.js";import"./chunk-ZSA5362V.js";export{o as describeRace,m as openNewRace,r as openSettings};
