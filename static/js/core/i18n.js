// Strings. A language is one flat JSON file in `locales/`; a plural is an object of CLDR forms.
import { assetUrl } from "./site.js";
import { recall, remember } from "./storage.js";

/** @type {Record<string, string>} Each language's own name, by its code. */
export const languages = JSON.parse(document.documentElement.dataset.locales ?? "{}");

export const language =
  [recall("language", ""), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])].find((code) =>
    Object.hasOwn(languages, code),
  ) ?? "en";

const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language);

/** @type {Record<string, string | Record<string, string>>} */
const strings = {};

export async function loadLanguage() {
  const response = await fetch(assetUrl(`locales/${language}.json`));
  if (!response.ok) throw new Error(`Could not load the strings for ${language}`);
  Object.assign(strings, await response.json());
  document.documentElement.lang = language;
}

/** @param {string} code */
export function switchLanguage(code) {
  remember("language", code);
  location.reload();
}

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/** @param {number} seconds whole ones, written like 1:05 */
export const formatClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Date} day */
export const formatDay = (day) => day.toLocaleDateString(language, { day: "numeric", month: "long" });

/**
 * The string for a key, with each `{name}` filled in. `count` picks the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!(key in strings)) console.error(`No string for ${key}`);
  const entry = strings[key] ?? key;
  const text = typeof entry === "string" ? entry : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}
