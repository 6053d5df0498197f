import{Ea as o}from"./chunk-T7PUW63F.js";export{o as default};
