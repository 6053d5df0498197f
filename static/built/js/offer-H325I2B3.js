import{a as o,b as r}from"./chunk-43LXROOQ.js";import"./chunk-2JJ2TINU.js";export{o as PushOffer,r as ReminderOffer};
