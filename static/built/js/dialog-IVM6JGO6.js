import{Pa as o,Qa as r,Ra as m}from"./chunk-2JJ2TINU.js";export{m as ask,r as confirmDialog,o as openDialog};
