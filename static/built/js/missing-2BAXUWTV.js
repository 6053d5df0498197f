import{za as o}from"./chunk-FNH7DJX5.js";export{o as default};
