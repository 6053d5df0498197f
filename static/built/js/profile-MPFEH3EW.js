import{a as o}from"./chunk-3ONBYW4N.js";import"./chunk-4HKIKL7K.js";import"./chunk-YLQJZT6E.js";import"./chunk-HUR2CQLI.js";import"./chunk-PIOSRQ3F.js";export{o as openProfile};
