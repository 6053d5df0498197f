import{c as o}from"./chunk-BULEYD3P.js";import"./chunk-XAHO2DWQ.js";import"./chunk-UZWMUWZW.js";import"./chunk-7JKXDYET.js";import"./chunk-VK6FGU4O.js";export{o as openCircles};
