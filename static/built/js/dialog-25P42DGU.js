import{Pa as o,Qa as r,Ra as m}from"./chunk-M6GPYQ7H.js";export{m as ask,r as confirmDialog,o as openDialog};
