import{c as o}from"./chunk-4VT6KSZN.js";import"./chunk-Y4HIGV6A.js";import"./chunk-WFQKF7SJ.js";import"./chunk-FT6EXDX5.js";export{o as openCircles};
