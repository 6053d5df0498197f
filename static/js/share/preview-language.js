// A chat's preview bot has no language of its own, so a link tells it the sharer's.
import { isSignInLink, withParameter } from "./query.js";

/** @type {(path: string, language: string) => string} No page reads `lang`: it is for the server alone. */
export const withPreviewLanguage = (path, language) =>
  language === "en" || isSignInLink(path) ? path : withParameter(path, `lang=${language}`);
