import{ya as o}from"./chunk-ZPW2Z23E.js";export{o as default};
