import{Hb as o}from"./chunk-N7GTLVPS.js";export{o as default};
