import{Pa as o,Qa as r,Ra as m}from"./chunk-5I46R6TZ.js";export{m as ask,r as confirmDialog,o as openDialog};
