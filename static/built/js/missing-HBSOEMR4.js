import{wa as o}from"./chunk-T24MXTAP.js";export{o as default};
