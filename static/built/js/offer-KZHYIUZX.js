import{a as o,b as r}from"./chunk-M3NAJW7U.js";import"./chunk-7UAOUWAH.js";export{o as PushOffer,r as ReminderOffer};
