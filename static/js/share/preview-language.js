// A chat's preview bot has no language of its own, so a link tells it the sharer's.

const HAS_OWN_PREVIEW = /^[grc]\//;

/** @type {(path: string, language: string) => string} No page reads `lang`: it is for the server alone. */
export function withPreviewLanguage(path, language) {
  if (language === "en" || !HAS_OWN_PREVIEW.test(path)) return path;
  return path.replace(/^[^#]*/, (address) => `${address}${address.includes("?") ? "&" : "?"}lang=${language}`);
}
