import{w as o,x as r,y as m}from"./chunk-M33XHLJ3.js";import"./chunk-ZVK5O5NG.js";import"./chunk-DYM3IXPS.js";export{o as describeRace,m as openNewRace,r as openSettings};
