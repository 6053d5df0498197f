import{Pa as o,Qa as r,Ra as m}from"./chunk-Z52MIRQD.js";export{m as ask,r as confirmDialog,o as openDialog};
