import{Aa as o}from"./chunk-DAKID54D.js";export{o as default};
