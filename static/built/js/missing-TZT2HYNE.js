import{pb as o}from"./chunk-VGPNLZFC.js";export{o as default};
