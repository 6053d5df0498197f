import{c as o}from"./chunk-E3KQ5YQR.js";import"./chunk-QWRLT25L.js";import"./chunk-6R2UUJ63.js";import"./chunk-PTT7PY4G.js";import"./chunk-PBOM6QNL.js";export{o as openCircles};
