import{a as o}from"./chunk-G74HFEGM.js";import"./chunk-MH4MSPZQ.js";import"./chunk-3UEX4VVI.js";import"./chunk-WOPEJQHL.js";import"./chunk-N7GTLVPS.js";export{o as openProfile};
