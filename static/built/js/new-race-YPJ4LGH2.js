import{w as o,x as r,y as m}from"./chunk-7XGHRZFT.js";import"./chunk-FYJ77JMM.js";import"./chunk-AAAFFTKD.js";export{o as describeRace,m as openNewRace,r as openSettings};
