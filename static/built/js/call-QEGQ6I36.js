import{a as o,b as r}from"./chunk-M7YYBQPL.js";import"./chunk-W5W2PKHN.js";import"./chunk-IPSVCSVJ.js";export{o as sentenceOf,r as showCall};
