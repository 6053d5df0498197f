import{a as o,b as r}from"./chunk-5D65VAN2.js";import"./chunk-22IVSKKU.js";import"./chunk-LC4M6ZYZ.js";export{o as PushOffer,r as ReminderOffer};
