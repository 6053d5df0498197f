import{Fb as o}from"./chunk-RABBMPFB.js";export{o as default};
