import{c as o}from"./chunk-ME2Q22KV.js";import"./chunk-GYINENSM.js";import"./chunk-7XGHRZFT.js";import"./chunk-FYJ77JMM.js";import"./chunk-AAAFFTKD.js";export{o as openCircles};
