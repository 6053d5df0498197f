import{c as o}from"./chunk-F5HC6C5L.js";import"./chunk-DVGHA6WE.js";import"./chunk-M33XHLJ3.js";import"./chunk-ZVK5O5NG.js";import"./chunk-DYM3IXPS.js";export{o as openCircles};
