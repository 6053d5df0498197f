import{c as o}from"./chunk-YGCK7FJ6.js";import"./chunk-KPT4IH5C.js";import"./chunk-6PGKK5RU.js";import"./chunk-WLH3V4YL.js";export{o as openCircles};
