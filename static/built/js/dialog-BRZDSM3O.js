import"./chunk-M33XHLJ3.js";import{a as o,b as r,c as m}from"./chunk-ZVK5O5NG.js";import"./chunk-DYM3IXPS.js";export{m as ask,r as confirmDialog,o as openDialog};
