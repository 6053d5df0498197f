import{Ib as o}from"./chunk-PBOM6QNL.js";export{o as default};
