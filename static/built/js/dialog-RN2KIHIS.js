import{Ma as o,Na as r,Oa as m}from"./chunk-T24MXTAP.js";export{m as ask,r as confirmDialog,o as openDialog};
