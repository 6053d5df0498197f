import{c as o}from"./chunk-SJIN5ZIU.js";import"./chunk-7C7Q4MC3.js";import"./chunk-G52QUR24.js";import"./chunk-NQSPP7RP.js";export{o as openCircles};
