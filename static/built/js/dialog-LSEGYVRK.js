import{Ma as o,Na as r,Oa as m}from"./chunk-SW72UPML.js";export{m as ask,r as confirmDialog,o as openDialog};
