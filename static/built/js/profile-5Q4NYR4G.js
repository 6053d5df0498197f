import{a as o}from"./chunk-QG5F2MIS.js";import"./chunk-73GNWLAP.js";import"./chunk-YNZY24XF.js";import"./chunk-Y4DFUQAK.js";export{o as openProfile};
