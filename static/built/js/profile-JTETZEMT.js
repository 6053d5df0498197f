import{a as o}from"./chunk-KWYV3DW7.js";import"./chunk-4IFIDTFF.js";import"./chunk-HENL362Q.js";import"./chunk-65NRTYDR.js";import"./chunk-ZPW2Z23E.js";export{o as openProfile};
