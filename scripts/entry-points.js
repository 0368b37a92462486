import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fromRoot } from "./paths.js";

const withoutComments = readFileSync(fromRoot("tsconfig.base.json"), "utf8").replace(/^\s*\/\/.*$/gm, "");

/** @type {Record<string, [string]>} */
const paths = JSON.parse(withoutComments).compilerOptions.paths;

/** The source file of each entry point, by the name that users import. */
export const entryPoints = Object.fromEntries(
  Object.entries(paths).map(([name, [file]]) => [name, fromRoot(file)]),
);

/** The same, as Vite and vitest resolve imports. */
export const aliases = Object.entries(entryPoints).map(([name, file]) => ({
  find: new RegExp(`^${name}$`),
  replacement: file,
}));

/**
 * Whether an entry point is for users. An `internal` one serves another package of the workspace, and promises nothing.
 * @param {string} specifier
 */
export const isPublic = (specifier) => !specifier.endsWith("/internal");

/**
 * The name of an entry point or data file without its scope, which the owner may have renamed. The package's folder
 * gives the first word: `jungle/rules/position`. Installs from git import by it, and the API reports are named by it.
 * @param {string} specifier
 */
export function unscoped(specifier) {
  const file = entryPoints[specifier] ?? dataFiles[specifier];
  const [family] = relative(fromRoot("packages"), file).split("-");
  return specifier.replace(/^[^/]+/, family);
}

/** Each JSON file that a package exports, by the name that users import. */
export const dataFiles = Object.fromEntries(
  readdirSync(fromRoot("packages")).flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(fromRoot(`packages/${folder}/package.json`), "utf8"));
    return Object.keys(exports)
      .filter((subpath) => subpath.endsWith(".json") && subpath !== "./package.json")
      .map((subpath) => [name + subpath.slice(1), fromRoot(`packages/${folder}/${exports[subpath]}`)]);
  }),
);
