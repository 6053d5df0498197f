import{Da as o}from"./chunk-XV64MMAS.js";export{o as default};
