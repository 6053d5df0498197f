import{Ta as o,Ua as r,Va as m}from"./chunk-T7PUW63F.js";export{m as ask,r as confirmDialog,o as openDialog};
