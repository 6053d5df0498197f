// The files of a built client: what they hold, and writing them to a folder.
import fs from "node:fs";
import path from "node:path";
import { bundleAlone, bundleScripts, bundleStyles, importedBy } from "./bundle.js";
import { folderOf, SOURCES } from "./layers.js";

const ENGLISH = path.join(SOURCES, "../locales/en");

/** @param {string[]} parts of a path */
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

/** @type {(modules: string[]) => (key: string) => boolean} Whether their code spells a key out, or begins a template with it. */
function namedIn(modules) {
  const code = modules.map((module) => read(SOURCES, module)).join("");
  const stems = [...code.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map((found) => found[1]);
  return (key) => code.includes(`"${key}"`) || stems.some((stem) => key.startsWith(stem));
}

/**
 * The keys that a page's first screen may show: those that its code names, and any in its folders' files that no code does.
 * @type {(modules: string[], isNamedAnywhere: (key: string) => boolean) => string[]}
 */
function stringsOf(modules, isNamedAnywhere) {
  const folders = modules.map((module) => `${folderOf(path.join(SOURCES, module))}.json`);
  const isNamed = namedIn(modules);
  const files = fs.readdirSync(ENGLISH).filter((file) => file.endsWith(".json")).sort();
  return files.flatMap((file) =>
    Object.keys(JSON.parse(read(ENGLISH, file))).filter((key) => isNamed(key) || (folders.includes(file) && !isNamedAnywhere(key))),
  );
}

/** @param {unknown} value */
const json = (value) => `${JSON.stringify(value, null, 1)}\n`;

/** @returns {Promise<Record<string, string>>} each file's text, by its path in the build */
export async function build({ sourceMaps = false } = {}) {
  const { scripts, modules, main, late } = await bundleScripts(sourceMaps);
  const isNamedAnywhere = namedIn(Object.keys(modules));
  const pages = pageNames(modules).map((page) => {
    const sources = [...importedBy(modules, "main.js"), ...importedBy(modules, `pages/${page}.js`)];
    return [page, { main, scripts: late[`pages/${page}.js`] ?? [], strings: stringsOf(sources, isNamedAnywhere) }];
  });
  return {
    ...Object.fromEntries(Object.entries(scripts).map(([name, text]) => [path.join("js", name), text])),
    "boot.js": await bundleAlone("boot.js", "es5"),
    "service-worker.js": await bundleAlone("service-worker.js"),
    "preact-licence.txt": read(SOURCES, "../../node_modules/preact/LICENSE"),
    "page.css": await bundleStyles("ui/base.css", "ui/scene.css"),
    "pages.json": json(Object.fromEntries(pages)),
    "scripts.json": JSON.stringify(late),
  };
}

/** @param {import("esbuild").Metafile["inputs"]} modules @returns those of `pages/` that `main.js` imports, early or late */
const pageNames = (modules) =>
  modules["main.js"].imports.filter((each) => each.path.startsWith("pages/")).map((each) => path.basename(each.path, ".js")).sort();

/** @type {(folder: string, wanted: Record<string, string>) => string[]} The files that are missing, different or left over. */
export function staleFiles(folder, wanted) {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const present = entries.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return [...new Set([...present, ...Object.keys(wanted)])].filter(
    (name) => !present.includes(name) || read(folder, name) !== wanted[name],
  );
}

/** @type {(folder: string, wanted: Record<string, string>) => void} */
export function writeBuild(folder, wanted) {
  fs.mkdirSync(path.join(folder, "js"), { recursive: true });
  for (const name of staleFiles(folder, wanted)) {
    if (name in wanted) fs.writeFileSync(path.join(folder, name), wanted[name]);
    else fs.rmSync(path.join(folder, name));
  }
}
