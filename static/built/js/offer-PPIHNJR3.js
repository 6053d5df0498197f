import{a as o,b as r}from"./chunk-Q5GBFROY.js";import"./chunk-NQSPP7RP.js";export{o as PushOffer,r as ReminderOffer};
