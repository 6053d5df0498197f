import{Cb as o}from"./chunk-PODEKCWZ.js";export{o as default};
