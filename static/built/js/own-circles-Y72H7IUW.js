import{c as o}from"./chunk-LXVU3HRG.js";import"./chunk-KXXAMWNK.js";import"./chunk-7MQJTZOQ.js";import"./chunk-G4NY4SF3.js";export{o as openCircles};
