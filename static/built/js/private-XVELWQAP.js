import{xa as o}from"./chunk-WWH4WQN6.js";export{o as default};
