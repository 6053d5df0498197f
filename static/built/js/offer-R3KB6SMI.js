import{a as o,b as r}from"./chunk-UJVDMJKT.js";import"./chunk-DAKID54D.js";export{o as PushOffer,r as ReminderOffer};
