import{Hb as o}from"./chunk-IQXU2PDQ.js";export{o as default};
