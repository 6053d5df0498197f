import{B as o}from"./chunk-J77W5SMC.js";import"./chunk-6RPD7622.js";export{o as openNewRace};
