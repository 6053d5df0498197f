import{za as o}from"./chunk-5I46R6TZ.js";export{o as default};
