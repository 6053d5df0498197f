// Filling a string in.
import * as shared from "./numbers.js";

/** @typedef {Record<string, string | Record<string, string>>} Strings a plural is an object of CLDR forms */

/**
 * @param {string} language
 * @param {Strings} strings
 * @returns {(key: string, values?: Record<string, string | number>) => string} the string for a key, with each
 *   `{name}` filled in from the values or the shared numbers. `count` picks the plural form.
 */
export function phraser(language, strings) {
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);
  return (key, values = {}) => {
    if (!(key in strings)) console.error(`No string for ${key}`);
    const entry = strings[key] ?? key;
    const text = typeof entry === "string" ? entry : (entry[plurals.select(Number(values.count))] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? Reflect.get(shared, name);
      return typeof value === "number" ? numbers.format(value) : value;
    });
  };
}
