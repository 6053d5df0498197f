import{a as o}from"./chunk-H32XCZQD.js";import"./chunk-G7SLH36I.js";import"./chunk-6R2UUJ63.js";import"./chunk-PTT7PY4G.js";import"./chunk-PBOM6QNL.js";export{o as openProfile};
