import{c as o}from"./chunk-YLHOWQLC.js";import"./chunk-KESQUYYJ.js";import"./chunk-MJK5BD2F.js";import"./chunk-4N6CBMOH.js";export{o as openCircles};
