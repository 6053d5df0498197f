import{a as o}from"./chunk-KNU32HXI.js";import"./chunk-JG6AP3BZ.js";import"./chunk-CAHC7R4R.js";import"./chunk-D3O6XF7A.js";import"./chunk-ZSA5362V.js";export{o as openProfile};
