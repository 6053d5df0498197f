import{a as o}from"./chunk-F6ELL3AW.js";import"./chunk-5N34PM5E.js";import"./chunk-J77W5SMC.js";import"./chunk-6RPD7622.js";export{o as openProfile};
