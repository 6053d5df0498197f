import{w as o,x as r,y as m}from"./chunk-6R2UUJ63.js";import"./chunk-PTT7PY4G.js";import"./chunk-PBOM6QNL.js";export{o as describeRace,m as openNewRace,r as openSettings};
