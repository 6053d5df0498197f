import"./chunk-6R2UUJ63.js";import{a as o,b as r,c as m}from"./chunk-PTT7PY4G.js";import"./chunk-PBOM6QNL.js";export{m as ask,r as confirmDialog,o as openDialog};
