import{Ma as o,Na as r,Oa as m}from"./chunk-B5M7SUQV.js";export{m as ask,r as confirmDialog,o as openDialog};
