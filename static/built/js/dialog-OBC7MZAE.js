import{a as o,b as r,c as m}from"./chunk-EKHWCNHV.js";import"./chunk-XYPZ6CUM.js";export{m as ask,r as confirmDialog,o as openDialog};
