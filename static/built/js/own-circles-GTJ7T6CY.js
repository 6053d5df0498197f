import{c as o}from"./chunk-CT6Y7YIY.js";import"./chunk-7HX7MDQX.js";import"./chunk-4QHRIVR2.js";import"./chunk-IPSVCSVJ.js";export{o as openCircles};
