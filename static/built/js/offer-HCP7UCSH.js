import{a as o,b as r}from"./chunk-THILTL27.js";import"./chunk-Z52MIRQD.js";export{o as PushOffer,r as ReminderOffer};
