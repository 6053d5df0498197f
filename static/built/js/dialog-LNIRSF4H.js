import{Pa as o,Qa as r,Ra as m}from"./chunk-AGBW6XJB.js";export{m as ask,r as confirmDialog,o as openDialog};
