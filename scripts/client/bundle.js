// Bundles the client so that the pages that links open are a few files, and the rest comes when it is needed.
import path from "node:path";
import * as esbuild from "esbuild";
import { folderOf, LAYERS, SOURCES } from "./layers.js";

const BROWSERS = ["safari16", "chrome108", "firefox121"];
const COMMON = { absWorkingDir: SOURCES, bundle: true, minify: true, write: false, target: BROWSERS };
/**
 * esbuild makes a chunk of each set of modules that the same late imports share, which would cut a page into
 * dozens. What these modules import stays whole, since a late import that needs any of it is made to import all.
 */
export const KEPT_WHOLE = ["main.js", "pages/race.js"];
/** The prefix of the entry that stands for a module imported late. */
const LATE = "late:";

/** @param {string} file */
const nameOf = (file) => path.relative(SOURCES, file).replaceAll(path.sep, "/");

/** @type {esbuild.Plugin} Pictures and fonts stay where they are, and the sheet is in `built/`. */
const pictures = {
  name: "pictures",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: target }) =>
      kind === "url-token" ? { path: nameOf(path.resolve(resolveDir, target)), external: true } : null,
    );
  },
};

/** @param {string[]} files */
export async function bundleStyles(...files) {
  const contents = files.map((file) => `@import "./${file}";`).join("");
  const stdin = { contents, loader: /** @type {const} */ ("css"), resolveDir: SOURCES };
  return (await esbuild.build({ ...COMMON, stdin, plugins: [pictures] })).outputFiles?.[0].text ?? "";
}

/** esbuild refuses the file if it holds newer syntax. */
export async function bundleBoot() {
  const options = { ...COMMON, entryPoints: ["boot.js"], bundle: false, target: "es5" };
  return (await esbuild.build(options)).outputFiles?.[0].text ?? "";
}

/** @type {(load: (name: string) => Promise<string>) => esbuild.Plugin} */
const stylesAsCode = (load) => ({
  name: "styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path: file }) => {
      const css = JSON.stringify((await load(nameOf(file))).trim());
      const contents = `import { addStyles } from "./core/styles.js"; addStyles(${LAYERS.indexOf(folderOf(file))}, ${css});`;
      return { contents, loader: "js", resolveDir: SOURCES };
    });
  },
});

/** @type {(graph: Record<string, {imports: {path: string, kind: string}[]}>, entry: string) => string[]} */
export function importedBy(graph, entry) {
  const found = new Set([entry]);
  for (const name of found) {
    for (const { path: next, kind } of graph[name].imports) if (kind === "import-statement" && graph[next]) found.add(next);
  }
  return [...found];
}

/** @type {(modules: esbuild.Metafile["inputs"]) => esbuild.Plugin} */
const lateEntries = (modules) => ({
  name: "late",
  setup(build) {
    const always = importedBy(modules, "main.js");
    build.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: target }) =>
      kind === "dynamic-import" ? { path: nameOf(path.resolve(resolveDir, target)), namespace: "late" } : null,
    );
    build.onLoad({ filter: /./, namespace: "late" }, ({ path: name }) => {
      const needs = importedBy(modules, name).filter((module) => !always.includes(module));
      const wholes = KEPT_WHOLE.filter(
        (whole) => whole === "main.js" || importedBy(modules, whole).some((module) => needs.includes(module)),
      );
      const lines = [...wholes.map((whole) => `import "./${whole}";`), `export * from "./${name}";`];
      if (name.startsWith("pages/")) lines.push(`export { default } from "./${name}";`);
      return { contents: lines.join("\n"), resolveDir: SOURCES };
    });
  },
});

/**
 * A plain name for a chunk. The server's prefix tells releases apart, and hashes would change every file at once.
 * @param {esbuild.Metafile["outputs"][string]} chunk
 */
function chunkName({ entryPoint, inputs }) {
  if (entryPoint) return entryPoint.replace(LATE, "").replaceAll("/", "-");
  if ("main.js" in inputs) return "main.js";
  const names = Object.keys(inputs);
  const name = KEPT_WHOLE.find((whole) => names.includes(whole)) ?? names.sort().at(-1);
  return `with-${name.replaceAll("/", "-").replace(/\.css$/, "-css.js")}`;
}

/** @returns the scripts by name, the source modules' imports, and the scripts that each page starts with */
export async function bundleScripts() {
  const options = { ...COMMON, entryPoints: ["main.js"], outdir: ".", allowOverwrite: true };
  const linked = /** @type {const} */ ({ format: "esm", splitting: true, metafile: true, charset: "utf8" });
  const modules = (await esbuild.build({ ...options, ...linked, plugins: [stylesAsCode(async () => "")] })).metafile.inputs;
  const plugins = [stylesAsCode(bundleStyles), lateEntries(modules)];
  const { metafile, outputFiles = [] } = await esbuild.build({ ...options, ...linked, plugins });
  // The entry itself only imports the chunk that takes its name.
  const { "main.js": _, ...chunks } = metafile.outputs;

  /** @param {string} entry @returns the scripts that it needs, besides the one that every page has */
  const scriptsOf = (entry) =>
    importedBy(chunks, entry).map((name) => chunkName(chunks[name])).filter((name) => name !== "main.js");

  /** @type {(call: string, entry: string) => string} See core/lazy.js. A page's own scripts are named in its HTML. */
  const fetchFirst = (call, entry) =>
    chunks[entry].entryPoint?.startsWith(`${LATE}pages/`) ? call : `fetchScripts(${JSON.stringify(scriptsOf(entry))}).then(()=>${call})`;

  /** @type {Record<string, string>} */
  const scripts = {};
  for (const { path: file, text } of outputFiles) {
    const chunk = chunks[nameOf(file)];
    if (!chunk) continue;
    scripts[chunkName(chunk)] = text
      .replace(/import\("\.\/([\w-]+\.js)"\)/g, fetchFirst)
      .replace(/"\.\/([\w-]+\.js)"/g, (whole, name) => (name in chunks ? `"./${chunkName(chunks[name])}"` : whole));
  }

  /** @type {Record<string, string[]>} */
  const pages = { game: [] };
  for (const [file, { entryPoint }] of Object.entries(chunks)) {
    const page = entryPoint?.match(/^late:pages\/(.+)\.js$/)?.[1];
    if (page) pages[page] = scriptsOf(file);
  }
  return { scripts, modules, pages };
}
