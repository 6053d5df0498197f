import{aa as o,ba as r,ca as m,da as p}from"./main.js";export{p as showFailure,m as showHiddenDaily,r as showMissing,o as showNotice};
