// Importing this module loads the strings and styles that all the friends' pages and dialogs share.
import { addStrings } from "../core/i18n.js";
import { lazy, loadStyles } from "../core/site.js";

const STYLES = ["dialog", "friends/parts", "friends/sheet", "friends/rows"];

await Promise.all([lazy(addStrings("friends")), ...STYLES.map(loadStyles)]);
