import{c as o}from"./chunk-CFJ6TRUY.js";import"./chunk-ZZ7H75TN.js";import"./chunk-3HNNCWAJ.js";import"./chunk-FNH7DJX5.js";export{o as openCircles};
