import{c as o}from"./chunk-7EBZKPC7.js";import"./chunk-LKBXZLDU.js";import"./chunk-3UEX4VVI.js";import"./chunk-WOPEJQHL.js";import"./chunk-N7GTLVPS.js";export{o as openCircles};
