import{s as o,t as r,u as m}from"./chunk-ZRSBXAHG.js";import"./chunk-6TW7YVW6.js";export{o as describeRace,m as openNewRace,r as openSettings};
