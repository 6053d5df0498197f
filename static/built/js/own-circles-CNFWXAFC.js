import{c as o}from"./chunk-SPPQSZIT.js";import"./chunk-NHXJYN7V.js";import"./chunk-XNEOU4IO.js";import"./chunk-SW72UPML.js";export{o as openCircles};
