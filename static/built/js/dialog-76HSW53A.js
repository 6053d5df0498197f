import{a as o,b as r,c as m}from"./chunk-YLQJZT6E.js";import"./chunk-HUR2CQLI.js";import"./chunk-PIOSRQ3F.js";export{m as ask,r as confirmDialog,o as openDialog};
