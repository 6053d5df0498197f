import{$ as e,Y as r,b as t}from"./chunk-T7PUW63F.js";async function o(a){return await e(),(await r("POST","games",a)).id}var n=async a=>t(`g/${await o(a)}`);export{o as a,n as b};
