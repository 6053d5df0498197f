import{Ta as o,Ua as r,Va as m}from"./chunk-XV64MMAS.js";export{m as ask,r as confirmDialog,o as openDialog};
