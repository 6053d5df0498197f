import{Ib as o}from"./chunk-DYM3IXPS.js";export{o as default};
