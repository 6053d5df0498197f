import{za as o}from"./chunk-FT6EXDX5.js";export{o as default};
