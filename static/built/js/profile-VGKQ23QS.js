import{a as o}from"./chunk-JINPZWIS.js";import"./chunk-ZM6ZGTTH.js";import"./chunk-M33XHLJ3.js";import"./chunk-ZVK5O5NG.js";import"./chunk-DYM3IXPS.js";export{o as openProfile};
