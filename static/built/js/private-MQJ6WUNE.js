import{xa as o}from"./chunk-B5M7SUQV.js";export{o as default};
