import{a as o}from"./chunk-PA6BIK3U.js";import"./chunk-ASXZAJ6H.js";import"./chunk-UHZKTSNO.js";import"./chunk-MAVGLEYV.js";import"./chunk-B5M7SUQV.js";export{o as openProfile};
