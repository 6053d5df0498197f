import{c as o}from"./chunk-JG4GQGZD.js";import"./chunk-2WW6NZ6N.js";import"./chunk-ZRGN5MGO.js";import"./chunk-PODEKCWZ.js";export{o as openCircles};
