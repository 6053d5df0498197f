import{a as o,b as r,c as m}from"./chunk-ZMGMHFZH.js";import"./chunk-VGPNLZFC.js";export{m as ask,r as confirmDialog,o as openDialog};
