import{c as o}from"./chunk-NPNQXMEG.js";import"./chunk-JZAVEKWY.js";import"./chunk-KRMU3JCZ.js";import"./chunk-LGYIICL7.js";import"./chunk-IQXU2PDQ.js";export{o as openCircles};
