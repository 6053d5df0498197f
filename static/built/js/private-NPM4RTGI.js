import{xa as o}from"./chunk-SW72UPML.js";export{o as default};
