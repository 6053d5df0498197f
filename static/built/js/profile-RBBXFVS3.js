import{a as o}from"./chunk-WR7FU7ZZ.js";import"./chunk-M5RITZXX.js";import"./chunk-EKHWCNHV.js";import"./chunk-XYPZ6CUM.js";export{o as openProfile};
