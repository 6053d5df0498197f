import{Na as o,Oa as r,Pa as m}from"./chunk-ZPW2Z23E.js";export{m as ask,r as confirmDialog,o as openDialog};
