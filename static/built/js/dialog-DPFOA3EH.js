import{Pa as o,Qa as r,Ra as m}from"./chunk-NQSPP7RP.js";export{m as ask,r as confirmDialog,o as openDialog};
