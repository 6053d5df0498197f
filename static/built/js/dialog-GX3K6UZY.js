import{Pa as o,Qa as r,Ra as m}from"./chunk-LQE2ZPWF.js";export{m as ask,r as confirmDialog,o as openDialog};
