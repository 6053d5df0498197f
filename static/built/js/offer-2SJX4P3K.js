import{a as o,b as r}from"./chunk-ITW4Q577.js";import"./chunk-JZOER237.js";export{o as PushOffer,r as ReminderOffer};
