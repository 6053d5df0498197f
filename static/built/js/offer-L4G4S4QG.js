import{a as o,b as r}from"./chunk-XY5HE3GK.js";import"./chunk-LQE2ZPWF.js";export{o as PushOffer,r as ReminderOffer};
