import{a as o}from"./chunk-24DMS3SD.js";import"./chunk-4A2QJDOK.js";import"./chunk-5H4ADITF.js";import"./chunk-HECXTGFA.js";import"./chunk-4JLJSZM3.js";export{o as openProfile};
