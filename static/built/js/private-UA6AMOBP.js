import{Aa as o}from"./chunk-IPSVCSVJ.js";export{o as default};
