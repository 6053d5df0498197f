import{c as o}from"./chunk-QSKJZQSE.js";import"./chunk-Y4PWKPDP.js";import"./chunk-D3O6XF7A.js";import"./chunk-ZSA5362V.js";export{o as openCircles};
