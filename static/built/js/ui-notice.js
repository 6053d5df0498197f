import{fa as o,ga as r,ha as m,ia as p}from"./main.js";export{p as showFailure,m as showHiddenDaily,r as showMissing,o as showNotice};
