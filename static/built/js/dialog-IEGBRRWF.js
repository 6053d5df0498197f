import{Ma as o,Na as r,Oa as m}from"./chunk-ZSA5362V.js";export{m as ask,r as confirmDialog,o as openDialog};
