import{G as r,J as e,b as t}from"./chunk-E6Y6GPMM.js";async function o(a){return await e(),(await r("POST","games",a)).id}var n=async a=>t(`g/${await o(a)}`);export{o as a,n as b};
