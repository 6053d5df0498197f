import{c as o}from"./chunk-DJL2RYWX.js";import"./chunk-U7HF3CHK.js";import"./chunk-J77W5SMC.js";import"./chunk-6RPD7622.js";export{o as openCircles};
