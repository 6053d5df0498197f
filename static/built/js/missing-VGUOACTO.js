import{za as o}from"./chunk-GDTJY3J2.js";export{o as default};
