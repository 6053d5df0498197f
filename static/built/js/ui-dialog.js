import{f as o,g as r,h as m}from"./with-pages-race.js";import"./main.js";export{m as ask,r as confirmDialog,o as openDialog};
