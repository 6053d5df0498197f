// The client's folders in order. Each may import only those before it, and its styles override theirs.
import path from "node:path";
import { fileURLToPath } from "node:url";

export const LAYERS = [
  ...["core", "net", "art", "sound", "ui"],
  ...["board", "hud"],
  ...["waiting", "push", "play", "finds", "today", "share", "scores", "profile", "race", "replay", "duel", "puzzle", "history", "circle", "cards", "menu"],
  "pages",
];

export const SOURCES = fileURLToPath(new URL("../../static/js", import.meta.url));

/** @param {string} file an absolute path. A file outside every folder counts among the pages. */
export const folderOf = (file) => path.relative(SOURCES, file).split(path.sep).slice(0, -1)[0] ?? "pages";

/** @type {import("eslint").Rule.RuleModule} */
export const importDirection = {
  create(context) {
    const own = folderOf(context.filename);
    return {
      Program(node) {
        if (!LAYERS.includes(own)) context.report({ node, message: `Give ${own}/ its place in scripts/client/layers.js.` });
      },
      /** @param {import("estree").ImportDeclaration} node */
      "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]"(node) {
        const { value } = node.source;
        if (typeof value !== "string") return context.report({ node, message: "Import a plain string." });
        const other = folderOf(path.resolve(path.dirname(context.filename), value));
        if (LAYERS.indexOf(other) <= LAYERS.indexOf(own)) return;
        context.report({ node, message: `${own}/ comes before ${other}/, so a page must pass this in.` });
      },
    };
  },
};
