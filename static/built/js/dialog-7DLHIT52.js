import{Pa as o,Qa as r,Ra as m}from"./chunk-H5NMMU6D.js";export{m as ask,r as confirmDialog,o as openDialog};
