import{Ma as o,Na as r,Oa as m}from"./chunk-WWH4WQN6.js";export{m as ask,r as confirmDialog,o as openDialog};
