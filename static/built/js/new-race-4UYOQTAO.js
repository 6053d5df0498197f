import{B as o}from"./chunk-ZMGMHFZH.js";import"./chunk-VGPNLZFC.js";export{o as openNewRace};
