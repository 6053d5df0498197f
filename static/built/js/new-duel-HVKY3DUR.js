import{a as o,b as r,c as m}from"./chunk-EY7UATR7.js";import"./chunk-AVCNSRDT.js";import"./chunk-4QHRIVR2.js";import"./chunk-IPSVCSVJ.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
