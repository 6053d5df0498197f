import{c as o}from"./chunk-A3WIHR2X.js";import"./chunk-2WVDUGIY.js";import"./chunk-MAVGLEYV.js";import"./chunk-B5M7SUQV.js";export{o as openCircles};
