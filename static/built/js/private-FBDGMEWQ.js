import{xa as o}from"./chunk-ZSA5362V.js";export{o as default};
