import{a as o,b as r}from"./chunk-E2B2HH2N.js";import"./chunk-KWBBPOJS.js";export{o as PushOffer,r as ReminderOffer};
