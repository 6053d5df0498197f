import{Pa as o,Qa as r,Ra as m}from"./chunk-FT6EXDX5.js";export{m as ask,r as confirmDialog,o as openDialog};
