import"./chunk-L6CPH57E.js";import{a as o,b as r,c as m}from"./chunk-27FH7H2D.js";import"./chunk-E6Y6GPMM.js";export{m as ask,r as confirmDialog,o as openDialog};
