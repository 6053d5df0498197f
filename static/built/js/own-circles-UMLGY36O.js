import{c as o}from"./chunk-ONFGSBUI.js";import"./chunk-Z2ZYP22G.js";import"./chunk-PDD7F3YU.js";import"./chunk-KWBBPOJS.js";export{o as openCircles};
