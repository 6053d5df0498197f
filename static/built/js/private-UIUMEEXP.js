import{Aa as o}from"./chunk-G4NY4SF3.js";export{o as default};
