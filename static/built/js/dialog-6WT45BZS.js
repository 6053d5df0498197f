import"./chunk-UZWMUWZW.js";import{a as o,b as r,c as m}from"./chunk-7JKXDYET.js";import"./chunk-VK6FGU4O.js";export{m as ask,r as confirmDialog,o as openDialog};
