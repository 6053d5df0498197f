import{a as o,b as r}from"./chunk-PAFDFJOS.js";import"./chunk-H5NMMU6D.js";export{o as PushOffer,r as ReminderOffer};
