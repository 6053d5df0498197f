import{a as o}from"./with-profile-profile.js";import"./with-profile-profile-css.js";import"./with-pages-race.js";import"./main.js";export{o as openProfile};
