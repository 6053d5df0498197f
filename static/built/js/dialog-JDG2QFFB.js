import"./chunk-KRMU3JCZ.js";import{a as o,b as r,c as m}from"./chunk-LGYIICL7.js";import"./chunk-IQXU2PDQ.js";export{m as ask,r as confirmDialog,o as openDialog};
