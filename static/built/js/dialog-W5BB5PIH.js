import{Ma as o,Na as r,Oa as m}from"./chunk-WLH3V4YL.js";export{m as ask,r as confirmDialog,o as openDialog};
