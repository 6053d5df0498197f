import{Aa as o}from"./chunk-H5NMMU6D.js";export{o as default};
