import{w as o,x as r,y as m}from"./chunk-UZWMUWZW.js";import"./chunk-7JKXDYET.js";import"./chunk-VK6FGU4O.js";export{o as describeRace,m as openNewRace,r as openSettings};
