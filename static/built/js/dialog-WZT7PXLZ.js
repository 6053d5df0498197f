import{Pa as o,Qa as r,Ra as m}from"./chunk-7UAOUWAH.js";export{m as ask,r as confirmDialog,o as openDialog};
