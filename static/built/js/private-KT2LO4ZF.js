import{Fb as o}from"./chunk-Y4DFUQAK.js";export{o as default};
