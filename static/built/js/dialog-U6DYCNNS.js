import{Pa as o,Qa as r,Ra as m}from"./chunk-6IOGNZZ2.js";export{m as ask,r as confirmDialog,o as openDialog};
