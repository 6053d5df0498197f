import{Ma as o,Na as r,Oa as m}from"./chunk-6TW7YVW6.js";export{m as ask,r as confirmDialog,o as openDialog};
