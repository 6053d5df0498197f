import{Pa as o,Qa as r,Ra as m}from"./chunk-DAKID54D.js";export{m as ask,r as confirmDialog,o as openDialog};
