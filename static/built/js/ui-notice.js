import{ea as o,fa as r,ga as m,ha as p}from"./main.js";export{p as showFailure,m as showHiddenDaily,r as showMissing,o as showNotice};
