import{a as o}from"./chunk-B6XTEDLP.js";import"./chunk-PQBIRMII.js";import"./chunk-GI5N655N.js";import"./chunk-MJK5BD2F.js";import"./chunk-4N6CBMOH.js";export{o as openProfile};
