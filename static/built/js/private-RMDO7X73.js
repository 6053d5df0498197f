import{qb as o}from"./chunk-VGPNLZFC.js";export{o as default};
