import{a as o,b as r}from"./chunk-K5UNDSLK.js";import"./chunk-CMCXJBB7.js";import"./chunk-WWH4WQN6.js";export{o as sentenceOf,r as showCall};
