import{a as o,b as r}from"./chunk-LVSDM5BL.js";import"./chunk-GDTJY3J2.js";export{o as PushOffer,r as ReminderOffer};
