import{a as o,b as r,c as m}from"./chunk-G7IVYF7S.js";import"./chunk-ZFL2MM5J.js";import"./chunk-BSA5PWHM.js";import"./chunk-LQE2ZPWF.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
