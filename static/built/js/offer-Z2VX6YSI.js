import{a as o,b as r}from"./chunk-FN2HQALQ.js";import"./chunk-5I46R6TZ.js";export{o as PushOffer,r as ReminderOffer};
