import{a as o,b as r}from"./chunk-MDUTNM6K.js";import"./chunk-AGBW6XJB.js";export{o as PushOffer,r as ReminderOffer};
