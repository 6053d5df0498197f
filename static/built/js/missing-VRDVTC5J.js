import{za as o}from"./chunk-7UAOUWAH.js";export{o as default};
