import{c as o}from"./chunk-XT3OND4S.js";import"./chunk-DB2CBMJI.js";import"./chunk-HL5CZXR2.js";import"./chunk-7UAOUWAH.js";export{o as openCircles};
