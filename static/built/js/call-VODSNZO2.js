import{a as o,b as r}from"./chunk-X6NIICSL.js";import"./chunk-N3IK5M37.js";import"./chunk-NMWIOFGR.js";export{o as sentenceOf,r as showCall};
