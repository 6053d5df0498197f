import{Pa as o,Qa as r,Ra as m}from"./chunk-G4NY4SF3.js";export{m as ask,r as confirmDialog,o as openDialog};
