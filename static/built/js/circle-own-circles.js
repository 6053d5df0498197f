import{c as o}from"./with-circle-summary.js";import"./with-circle-name-form.js";import"./with-pages-race.js";import"./main.js";export{o as openCircles};
