import{Aa as o}from"./chunk-KWBBPOJS.js";export{o as default};
