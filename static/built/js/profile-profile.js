import{a as o}from"./with-profile-recovery.js";import"./with-profile-questions.js";import"./with-pages-race.js";import"./main.js";export{o as openProfile};
