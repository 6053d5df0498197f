// Every page starts here: load the strings and the page's module, then hand it the document.
import { loadLanguage } from "./core/i18n.js";
import { lazy } from "./core/site.js";

const { page, id = "" } = document.documentElement.dataset;
const root = /** @type {HTMLElement} */ (document.getElementById("page"));

const [module] = await lazy(Promise.all([import(`./pages/${page}.js`), loadLanguage()]));
try {
  await module.default(root, id);
} catch (error) {
  const { showFailure } = await lazy(import("./ui/notice.js"));
  await showFailure(root, error);
}
