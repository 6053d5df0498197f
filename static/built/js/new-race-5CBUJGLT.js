import{B as o}from"./chunk-ZRGN5MGO.js";import"./chunk-PODEKCWZ.js";export{o as openNewRace};
