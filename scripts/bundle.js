// Bundles the programs and every library from source into the root package's dist/. This serves `npm start`,
// the tests that need a process, and installs from a git URL.
import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFiles, entryPoints, unscoped } from "./entry-points.js";
import { nameWorkerByPackage } from "./name-worker-by-package.js";
import { fromRoot } from "./paths.js";
import { rawText } from "./raw-text.js";

/** The bundled `turnkit` program. */
export const program = fromRoot("dist/turnkit.js");

/** The bundled demo, `apps/cli`. */
export const demo = fromRoot("dist/demo.js");

/**
 * The bundled form of an entry point.
 * @param {string} specifier
 */
export const bundledFile = (specifier) => fromRoot(`dist/${unscoped(specifier)}.js`);

const programs = {
  demo: fromRoot("apps/cli/src/main.ts"),
  turnkit: fromRoot("apps/turnkit/src/turnkit.ts"),
  "jungle-engine": fromRoot("packages/jungle-engine/bin/jungle-engine.js"),
  "search-worker": fromRoot("packages/jungle-engine/src/search-worker.ts"),
  "simulation-worker": fromRoot("packages/rpg-battle/src/simulation-worker.ts"),
  // Beside the entry point that loads it.
  "jungle/engine/worker-program": fromRoot("packages/jungle-engine/src/worker-program.ts"),
};

/** Written last, so that an interrupted bundle counts as stale. */
const stamp = fromRoot("dist/.complete");

/**
 * `@jungle/model` becomes `dist/jungle/model.js`, which users import as `turnkit/jungle/model`.
 * @param {{ forInstall?: boolean }} options `forInstall` adds CommonJS and type declarations.
 */
export async function bundle({ forInstall = false } = {}) {
  const { build } = await import("tsup");
  const { keepConstants } = await import("./keep-constants.js");
  const libraries = Object.fromEntries(
    Object.entries(entryPoints).map(([name, file]) => [unscoped(name), file]),
  );
  /** @type {import("tsup").Options} */
  const shared = {
    config: false,
    tsconfig: fromRoot("tsconfig.json"),
    outDir: fromRoot("dist"),
    target: "node20",
    removeNodeProtocol: false,
    minifySyntax: true,
    plugins: [nameWorkerByPackage("turnkit/jungle/engine"), keepConstants],
    esbuildPlugins: [rawText],
    // An install from a git URL has no links between the workspace's packages, and the demo is not among tsconfig's paths.
    esbuildOptions: (options) => {
      options.alias = { "@turnkit/demo": fromRoot("apps/cli/src/demo.ts") };
    },
    silent: true,
  };
  await build({ ...shared, entry: { ...libraries, ...programs }, format: "esm", clean: true });
  for (const [name, file] of Object.entries(dataFiles)) cpSync(file, fromRoot(`dist/${unscoped(name)}`));
  if (forInstall) {
    await build({ ...shared, entry: libraries, format: "cjs", shims: true });
    await build({ ...shared, entry: libraries, format: ["esm", "cjs"], dts: { only: true } });
  }
  writeFileSync(stamp, "");
}

/** Bundles only if a source file changed since the last time. */
export async function bundleIfStale() {
  const bundledAt = existsSync(stamp) ? statSync(stamp).mtimeMs : 0;
  if (sources().some((file) => statSync(file).mtimeMs >= bundledAt)) await bundle();
}

function sources() {
  const packages = readdirSync(fromRoot("packages")).map((name) => `packages/${name}/src`);
  const files = [...packages, "packages/jungle-engine/bin", "apps/cli/src", "apps/turnkit/src", "scripts"]
    .map(fromRoot)
    .filter(existsSync)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
    );
  return [
    ...files,
    ...["apps/turnkit/package.json", "examples/battle/game.json", "pnpm-lock.yaml", "tsconfig.base.json"].map(
      fromRoot,
    ),
  ];
}
