// Strings. A language is a folder in `locales/`, with a flat JSON file for each feature.
import { fetchFile, reloadSafely } from "./files.js";
import { chooseLanguage } from "./language-choice.js";
import { phraser } from "./phrases.js";
import { recall, remember } from "./storage.js";

/** @type {Record<string, string>} Each language's own name, by its code. */
export const languages = JSON.parse(document.documentElement.dataset.locales ?? "{}");

const { lang, dataset } = document.documentElement;

// The offline page keeps to the language that it was kept in, since another's strings can't be fetched.
export const language = dataset.page === "offline" ? lang : chooseLanguage([recall("language", ""), ...navigator.languages], Object.keys(languages));

/** @param {string} code kept in a cookie, so that a page's HTML preloads this language's strings and no other's */
function tellServer(code) {
  document.cookie = `pharaohs-tomb-language=${code}; path=${new URL(document.baseURI).pathname}; max-age=31536000; samesite=lax`;
}

// The cookie and the setting may not last equally long.
if (language !== lang) tellServer(language);

const numbers = new Intl.NumberFormat(language);

/** @type {import("./phrases.js").Strings} */
const strings = {};

/** @type {Set<string>} */
const loaded = new Set();

/** @param {string} part a page's name, for the strings of its first screen, or "all" */
export async function loadStrings(part) {
  if (loaded.has(part)) return;
  Object.assign(strings, JSON.parse(await fetchFile(`strings/${language}/${part}.json`)));
  loaded.add(part);
  document.documentElement.lang = language;
}

export const t = phraser(language, strings);

/** @param {string} code */
export function switchLanguage(code) {
  remember("language", code);
  tellServer(code);
  reloadSafely();
}

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/** @param {number} seconds whole ones, written like 1:05 */
export const formatClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Date} day */
export const formatDay = (day) => day.toLocaleDateString(language, { day: "numeric", month: "long" });

/** @param {string} label @returns it as written in mid-sentence, where German nouns keep their capitals */
export const midSentence = (label) => (language.startsWith("de") ? label : label.toLocaleLowerCase(language));

/** @type {(unit: string, amount: number) => string} */
const inUnits = (unit, amount) => new Intl.NumberFormat(language, { style: "unit", unit }).format(amount);

/** @param {number} seconds such as "2 min" */
export const formatLength = (seconds) => (seconds % 60 ? inUnits("second", seconds) : inUnits("minute", seconds / 60));
