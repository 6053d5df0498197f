import{a as o,b as r}from"./chunk-7F2PDKVG.js";import"./chunk-G4NY4SF3.js";export{o as PushOffer,r as ReminderOffer};
