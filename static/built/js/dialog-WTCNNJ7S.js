import{Pa as o,Qa as r,Ra as m}from"./chunk-LC4M6ZYZ.js";export{m as ask,r as confirmDialog,o as openDialog};
