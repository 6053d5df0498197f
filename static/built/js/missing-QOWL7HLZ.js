import{Hb as o}from"./chunk-DYM3IXPS.js";export{o as default};
