import{a as o,b as r}from"./chunk-OPFPWK4Z.js";import"./chunk-FT6EXDX5.js";export{o as PushOffer,r as ReminderOffer};
