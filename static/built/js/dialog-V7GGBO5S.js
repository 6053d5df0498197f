import{a as o,b as r,c as m}from"./chunk-J77W5SMC.js";import"./chunk-6RPD7622.js";export{m as ask,r as confirmDialog,o as openDialog};
