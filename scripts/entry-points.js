import { readFileSync } from "node:fs";
import { fromRoot } from "./paths.js";

const withoutComments = readFileSync(fromRoot("tsconfig.base.json"), "utf8").replace(/^\s*\/\/.*$/gm, "");

/** @type {Record<string, [string]>} */
const paths = JSON.parse(withoutComments).compilerOptions.paths;

/** The source file of each public entry point, by the name that users import. */
export const entryPoints = Object.fromEntries(
  Object.entries(paths).map(([name, [file]]) => [name, fromRoot(file)]),
);
