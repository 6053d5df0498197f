import{Pa as o,Qa as r,Ra as m}from"./chunk-EJGRN4X6.js";export{m as ask,r as confirmDialog,o as openDialog};
