import{Pa as o,Qa as r,Ra as m}from"./chunk-GDTJY3J2.js";export{m as ask,r as confirmDialog,o as openDialog};
