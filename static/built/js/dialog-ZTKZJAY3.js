import{a as o,b as r,c as m}from"./chunk-ZRGN5MGO.js";import"./chunk-PODEKCWZ.js";export{m as ask,r as confirmDialog,o as openDialog};
