import{ga as o,ha as r,ia as m,ja as p}from"./main.js";export{p as showFailure,m as showHiddenDaily,r as showMissing,o as showNotice};
