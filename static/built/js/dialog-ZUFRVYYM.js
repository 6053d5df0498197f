import{a as o,b as r,c as m}from"./chunk-YNZY24XF.js";import"./chunk-Y4DFUQAK.js";export{m as ask,r as confirmDialog,o as openDialog};
