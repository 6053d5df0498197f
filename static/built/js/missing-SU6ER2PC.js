import{za as o}from"./chunk-LQE2ZPWF.js";export{o as default};
