/** @type {(path: string, parameter: string) => string} Adds to a path's query, ahead of any fragment. */
export const withParameter = (path, parameter) =>
  path.replace(/^[^#]*/, (address) => `${address}${address.includes("?") ? "&" : "?"}${parameter}`);

/** @param {string} path A code that signs a device in admits by itself, and is not for a chat. */
export const isSignInLink = (path) => path.startsWith("link");
