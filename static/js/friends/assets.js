// Importing this module loads the strings and styles that all the friends' pages and dialogs share.
import { addStrings } from "../core/i18n.js";
import { lazy, loadStyles } from "../core/site.js";

await Promise.all([lazy(addStrings("friends")), loadStyles("dialog"), loadStyles("friends/parts")]);
