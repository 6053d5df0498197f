import{Ib as o}from"./chunk-N7GTLVPS.js";export{o as default};
