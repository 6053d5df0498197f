import{Ib as o}from"./chunk-VK6FGU4O.js";export{o as default};
