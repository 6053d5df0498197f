import{l as o,m as r,n as m}from"./with-pages-race.js";import"./main.js";export{m as ask,r as confirmDialog,o as openDialog};
