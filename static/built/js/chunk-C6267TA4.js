import{V as r,Y as e,b as t}from"./chunk-Z52MIRQD.js";async function o(a){return await e(),(await r("POST","games",a)).id}var n=async a=>t(`g/${await o(a)}`);export{o as a,n as b};
