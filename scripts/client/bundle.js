// Bundles the client so that the pages that links open are a few files, and the rest comes when it is needed.
import fs from "node:fs/promises";
import path from "node:path";
import * as esbuild from "esbuild";
import { folderOf, LAYERS, SOURCES } from "./layers.js";

const BROWSERS = ["safari16", "chrome108", "firefox121"];
const COMMON = { absWorkingDir: SOURCES, bundle: true, minify: true, write: false, target: BROWSERS };
/**
 * esbuild makes a chunk of each set of modules that the same late imports share, which would cut a page into dozens.
 * A board is three: the main script, with all that two boards need; what it shares with other late imports; and its own code.
 * To that end, a late import that needs any of a board's shared part is made to import all of it.
 */
const BOARDS = ["pages/game.js", "pages/race.js", "pages/duel.js"];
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

/** @type {(file: string, target?: string) => Promise<string>} For a script that imports nothing. esbuild refuses syntax too new for `target`. */
export async function bundleAlone(file, target) {
  const options = { ...COMMON, entryPoints: [file], bundle: false, target: target ?? BROWSERS };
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

/** @param {esbuild.Metafile["inputs"]} modules */
const commonToBoards = (modules) => BOARDS.flatMap((page) => importedBy(modules, page)).filter((name, index, all) => all.indexOf(name) !== index);

/** @param {string[]} names */
const imports = (names) => names.map((name) => `import "./${name}";`).join("\n");

/** @type {(modules: esbuild.Metafile["inputs"]) => esbuild.Plugin} */
const lateEntries = (modules) => ({
  name: "late",
  setup(build) {
    const always = [...importedBy(modules, "main.js"), ...commonToBoards(modules)];
    const needsOf = (/** @type {string} */ name) => importedBy(modules, name).filter((module) => !always.includes(module));
    const late = Object.values(modules).flatMap(({ imports }) => imports.filter(({ kind }) => kind === "dynamic-import"));
    const sharedParts = BOARDS.map((page) => {
      const neededElsewhere = new Set(late.flatMap(({ path: other }) => (other === page ? [] : needsOf(other))));
      return needsOf(page).filter((module) => neededElsewhere.has(module));
    });
    build.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: target }) =>
      kind === "dynamic-import" ? { path: nameOf(path.resolve(resolveDir, target)), namespace: "late" } : null,
    );
    build.onLoad({ filter: /./, namespace: "late" }, ({ path: name }) => {
      const needs = needsOf(name);
      const parts = sharedParts.filter((part) => part.some((module) => needs.includes(module))).flat();
      const lines = [imports(["main.js"]), `export * from "./${name}";`, imports(parts)];
      if (name.startsWith("pages/")) lines.push(`export { default } from "./${name}";`);
      return { contents: lines.join("\n"), resolveDir: SOURCES };
    });
  },
});

/**
 * Has each late import in the sources wait for its scripts: see core/lazy.js. A page's own are named in its HTML.
 * It also gives the main script what the boards have in common.
 * @type {(modules: esbuild.Metafile["inputs"]) => esbuild.Plugin}
 */
const fetchFirst = (modules) => ({
  name: "fetch-first",
  setup(build) {
    build.onLoad({ filter: /\.js$/, namespace: "file" }, async ({ path: file }) => {
      const late = modules[nameOf(file)].imports.filter((each) => each.kind === "dynamic-import" && !each.path.startsWith("pages/"));
      let contents = await fs.readFile(file, "utf8");
      if (nameOf(file) === "main.js") contents += imports(commonToBoards(modules));
      for (const [original, name] of new Map(late.map((each) => [each.original, each.path]))) {
        const call = `import("${original}")`;
        if (!contents.includes(call)) throw new Error(`Write the late import of ${name} as ${call}.`);
        contents = contents.replaceAll(call, `fetchScripts("${name}").then(() => ${call})`);
      }
      return { contents };
    });
  },
});

/**
 * @param {boolean} sourceMaps
 * @returns the `scripts` by name, the source `modules`, the `main` script, and the others that each `late` module needs
 */
export async function bundleScripts(sourceMaps) {
  const options = { ...COMMON, entryPoints: ["main.js"], outdir: ".", allowOverwrite: true };
  const linked = /** @type {const} */ ({ format: "esm", splitting: true, metafile: true, charset: "utf8" });
  const modules = (await esbuild.build({ ...options, ...linked, plugins: [stylesAsCode(async () => "")] })).metafile.inputs;
  const plugins = [stylesAsCode(bundleStyles), lateEntries(modules), fetchFirst(modules)];
  const { metafile, outputFiles = [] } = await esbuild.build({ ...options, ...linked, plugins, sourcemap: sourceMaps && "inline" });
  // The entry itself only imports the chunk that holds its code, so a page starts with that one.
  const { "main.js": _, ...chunks } = metafile.outputs;
  const main = Object.keys(chunks).find((name) => "main.js" in chunks[name].inputs);

  const late = Object.entries(chunks)
    .filter(([, { entryPoint }]) => entryPoint?.startsWith(LATE))
    .map(([name, { entryPoint }]) => [entryPoint.slice(LATE.length), importedBy(chunks, name).filter((other) => other !== main)]);
  const scripts = outputFiles.map((file) => [nameOf(file.path), file.text]).filter(([name]) => name in chunks);
  return { scripts: Object.fromEntries(scripts), modules, main, late: Object.fromEntries(late.sort()) };
}
