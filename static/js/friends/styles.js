// Importing this module loads the styles that all the friends' pages and dialogs share.
import { loadStyles } from "../core/site.js";

await Promise.all(["dialog", "friends/parts", "friends/sheet", "friends/rows"].map(loadStyles));
