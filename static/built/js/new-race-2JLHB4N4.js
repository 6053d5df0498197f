import{C as o}from"./chunk-YNZY24XF.js";import"./chunk-Y4DFUQAK.js";export{o as openNewRace};
