import{Aa as o}from"./chunk-AGBW6XJB.js";export{o as default};
