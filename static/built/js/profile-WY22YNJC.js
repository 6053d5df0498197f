import{a as o}from"./chunk-OGJLEDOX.js";import"./chunk-AJOHCKZL.js";import"./chunk-N4ZZR6EC.js";import"./chunk-ZRSBXAHG.js";import"./chunk-6TW7YVW6.js";export{o as openProfile};
