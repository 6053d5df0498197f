import{g as o,h as r,i as m}from"./with-pages-race.js";import"./main.js";export{m as ask,r as confirmDialog,o as openDialog};
