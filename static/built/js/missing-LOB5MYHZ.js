import{wa as o}from"./chunk-6TW7YVW6.js";export{o as default};
