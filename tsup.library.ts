import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync("package.json", "utf8"));

/** Builds the library in the current folder: `src/index.ts`, and `src/NAME.ts` for each `./NAME` export. */
export default defineConfig({
  entry: Object.keys(manifest.exports)
    .filter((subpath) => !subpath.endsWith(".json"))
    .map((subpath) => (subpath === "." ? "src/index.ts" : `src/${subpath.slice(2)}.ts`)),
  format: ["esm", "cjs"],
  target: "es2022",
  platform: "neutral",
  external: [/^node:/],
  removeNodeProtocol: false,
  // Inlines named constants, which the bundler would otherwise leave as variables in hot loops.
  minifySyntax: true,
  dts: true,
  clean: true,
});
