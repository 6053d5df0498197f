import{a as o,b as r,c as m}from"./chunk-3UEX4VVI.js";import"./chunk-WOPEJQHL.js";import"./chunk-N7GTLVPS.js";export{m as ask,r as confirmDialog,o as openDialog};
