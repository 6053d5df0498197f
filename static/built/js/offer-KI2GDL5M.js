import{a as o,b as r}from"./chunk-SXY45UJ4.js";import"./chunk-6IOGNZZ2.js";export{o as PushOffer,r as ReminderOffer};
