import{c as o}from"./chunk-7SPTACCA.js";import"./chunk-M26B3SZH.js";import"./chunk-2TDF7G6N.js";import"./chunk-EJGRN4X6.js";export{o as openCircles};
