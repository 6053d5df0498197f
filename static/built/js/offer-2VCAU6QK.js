import{a as o,b as r}from"./chunk-3WOMQGYT.js";import"./chunk-EJGRN4X6.js";export{o as PushOffer,r as ReminderOffer};
