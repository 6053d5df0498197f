import{c as o}from"./chunk-ABNMXHES.js";import"./chunk-FW7RMAY4.js";import"./chunk-ZRSBXAHG.js";import"./chunk-6TW7YVW6.js";export{o as openCircles};
