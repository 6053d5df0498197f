import{a as o}from"./chunk-4VCMZXVC.js";import"./chunk-CZJUVIIQ.js";import"./chunk-IIFKNREA.js";import"./chunk-RHGGAEGB.js";import"./chunk-T7PUW63F.js";export{o as openProfile};
