import{a as o,b as r}from"./chunk-7LWPF5MY.js";import"./chunk-CSK4HTR4.js";import"./chunk-DAKID54D.js";export{o as sentenceOf,r as showCall};
