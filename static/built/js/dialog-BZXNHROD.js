import{Ma as o,Na as r,Oa as m}from"./chunk-4N6CBMOH.js";export{m as ask,r as confirmDialog,o as openDialog};
