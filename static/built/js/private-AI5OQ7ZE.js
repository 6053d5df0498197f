import{xa as o}from"./chunk-4N6CBMOH.js";export{o as default};
