import{Cb as o}from"./chunk-6RPD7622.js";export{o as default};
