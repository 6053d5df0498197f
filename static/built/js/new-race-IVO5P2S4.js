import{D as o}from"./chunk-EKHWCNHV.js";import"./chunk-XYPZ6CUM.js";export{o as openNewRace};
