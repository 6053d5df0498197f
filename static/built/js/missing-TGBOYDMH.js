import{Fb as o}from"./chunk-XYPZ6CUM.js";export{o as default};
