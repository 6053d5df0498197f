import{wa as o}from"./chunk-4JLJSZM3.js";export{o as default};
