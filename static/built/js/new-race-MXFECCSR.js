import{E as o}from"./chunk-YLQJZT6E.js";import"./chunk-HUR2CQLI.js";import"./chunk-PIOSRQ3F.js";export{o as openNewRace};
