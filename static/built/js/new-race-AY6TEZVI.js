import{s as o,t as r,u as m}from"./chunk-MJK5BD2F.js";import"./chunk-4N6CBMOH.js";export{o as describeRace,m as openNewRace,r as openSettings};
