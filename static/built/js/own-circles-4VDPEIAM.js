import{c as o}from"./chunk-MO3O2GHE.js";import"./chunk-XFN4OSYW.js";import"./chunk-HECXTGFA.js";import"./chunk-4JLJSZM3.js";export{o as openCircles};
