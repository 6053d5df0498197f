import{c as o}from"./chunk-FKMQ4THP.js";import"./chunk-WHZ7YXXI.js";import"./chunk-YLQJZT6E.js";import"./chunk-HUR2CQLI.js";import"./chunk-PIOSRQ3F.js";export{o as openCircles};
