import{c as o}from"./chunk-6CLJ6OEK.js";import"./chunk-RFLJLPHB.js";import"./chunk-H2R3BDGZ.js";import"./chunk-H5NMMU6D.js";export{o as openCircles};
