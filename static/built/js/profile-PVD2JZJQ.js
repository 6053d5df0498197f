import{a as o}from"./chunk-NX7LHKDG.js";import"./chunk-6E2NDGFQ.js";import"./chunk-KBD6WOUV.js";import"./chunk-G5YWO2IS.js";import"./chunk-XV64MMAS.js";export{o as openProfile};
