// Addresses of the site and its files.

/** The site's root, which may be a sub-path behind a proxy. */
const root = document.baseURI;
// A relative <base> would shift once the address changes.
document.querySelector("base")?.setAttribute("href", root);

/** @param {string} path relative to the site's root, such as `g/abc` */
export const siteUrl = (path) => new URL(path, root).href;

/** @param {string} path relative to `static/` */
export const assetUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} path */
export const goTo = (path) => location.assign(siteUrl(path));
