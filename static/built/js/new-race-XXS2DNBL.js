import{E as o}from"./chunk-3UEX4VVI.js";import"./chunk-WOPEJQHL.js";import"./chunk-N7GTLVPS.js";export{o as openNewRace};
