import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, defineConfig, type Options } from "tsup";
import { keepConstants } from "./scripts/keep-constants.js";
import { nameWorkerByPackage } from "./scripts/name-worker-by-package.js";

const manifest: { name: string; exports: object; imports?: object } = JSON.parse(
  readFileSync("package.json", "utf8"),
);

/** These run 8% to 12% faster with their constants kept, in `perft`, `engine-speed` and `rpn`. The others gain nothing. */
const GAIN_BY_CONSTANTS = ["jungle-rules", "jungle-engine", "rpn-stack"];

const subpaths = Object.keys({ ...manifest.exports, ...manifest.imports }).filter(
  (name) => !name.endsWith(".json"),
);
const sourceOf = (subpath: string) => `src/${subpath.replace(/^\.\/?|^#|\.js$/g, "") || "index"}.ts`;
/** A `./NAME.js` export is the program of a Web Worker, and a `#NAME` import that of a thread. */
const webPrograms = subpaths.filter((name) => name.endsWith(".js"));
const modules = subpaths.filter((name) => !webPrograms.includes(name));
/** A program needs neither CommonJS nor types. */
const entryPoints = modules.filter((name) => !name.startsWith("#")).map(sourceOf);

const COMPILATION: Options = {
  target: "es2022",
  platform: "neutral",
  // Inlines named numbers, which keeps hot functions small enough for V8 to inline them in turn.
  minifySyntax: true,
  plugins: [
    nameWorkerByPackage(manifest.name),
    ...(GAIN_BY_CONSTANTS.includes(basename(process.cwd())) ? [keepConstants] : []),
  ],
};

/** Builds the library in the current folder: `src/index.ts`, and `src/NAME.ts` for each other subpath. */
export default defineConfig({
  ...COMPILATION,
  entry: modules.map(sourceOf),
  format: ["esm", "cjs"],
  esbuildOptions(options, { format }) {
    if (format === "cjs") options.entryPoints = entryPoints;
  },
  external: [/^node:/],
  removeNodeProtocol: false,
  // Gives CommonJS an `import.meta.url`, to find those files from.
  shims: manifest.imports !== undefined,
  dts: { entry: entryPoints },
  clean: true,
  async onSuccess() {
    copyManual();
    for (const name of webPrograms) await buildWebProgram(name);
  },
});

/** It is one file that imports nothing, since a page's import map does not reach into a worker. */
function buildWebProgram(name: string): Promise<void> {
  return build({ ...COMPILATION, config: false, entry: [sourceOf(name)], format: "esm", noExternal: [/./] });
}

/**
 * npm shows only the README, so the pages of the manual that it links to ship with the package. A link to anything
 * that stays behind becomes plain text.
 */
function copyManual(): void {
  rmSync("docs", { recursive: true, force: true });
  const pages: string[] = readFileSync("README.md", "utf8").match(/(?<=\.\.\/docs\/)[\w-]+\.md/g) ?? [];
  const relink = (link: string, text: string, target: string) => {
    if (target === `../packages/${basename(process.cwd())}/README.md`) return `[${text}](../README.md)`;
    return target === "" || target.includes(":") || pages.includes(target) ? link : text;
  };
  for (const page of pages) {
    const text = readFileSync(`../../docs/${page}`, "utf8");
    mkdirSync("docs", { recursive: true });
    writeFileSync(`docs/${page}`, text.replace(/\[([^\]]+)\]\(([^)#]*)[^)]*\)/g, relink));
  }
}
