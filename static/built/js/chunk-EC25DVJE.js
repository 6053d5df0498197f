import{$ as e,Y as r,b as t}from"./chunk-XV64MMAS.js";async function o(a){return await e(),(await r("POST","games",a)).id}var n=async a=>t(`g/${await o(a)}`);export{o as a,n as b};
