import{a as o,b as r,c as m}from"./chunk-WSI6V75U.js";import"./chunk-6HW2YQNH.js";import"./chunk-T24MXTAP.js";export{o as DUEL_ICON,r as callOut,m as openNewDuel};
