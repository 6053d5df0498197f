import{a as o}from"./chunk-IL233PXP.js";import"./chunk-OD4BGSWT.js";import"./chunk-ZRGN5MGO.js";import"./chunk-PODEKCWZ.js";export{o as openProfile};
