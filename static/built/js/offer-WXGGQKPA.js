import{a as o,b as r}from"./chunk-RC2RY2XJ.js";import"./chunk-M6GPYQ7H.js";export{o as PushOffer,r as ReminderOffer};
