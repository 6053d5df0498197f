import{c as o}from"./chunk-H2LWNDSE.js";import"./chunk-3YF2SKDL.js";import"./chunk-IMH74AV7.js";import"./chunk-5I46R6TZ.js";export{o as openCircles};
