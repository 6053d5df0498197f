import"./chunk-R2QCHIZH.js";import{a as o,b as r,c as m}from"./chunk-4Z2UFTOY.js";import"./chunk-RABBMPFB.js";export{m as ask,r as confirmDialog,o as openDialog};
