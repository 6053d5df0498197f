import{a as o,b as r}from"./chunk-HWKAXYA7.js";import"./chunk-HBTTMPBK.js";export{o as PushOffer,r as ReminderOffer};
