import{wa as o}from"./chunk-SW72UPML.js";export{o as default};
