import{c as o}from"./chunk-7IXITWRL.js";import"./chunk-JZRXTUPU.js";import"./chunk-YNZY24XF.js";import"./chunk-Y4DFUQAK.js";export{o as openCircles};
