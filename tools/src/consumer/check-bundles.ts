// What a user's bundler ships. bundle-checks/FOLDER.json lists the promises of the package in that folder.
import { ok } from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { passed } from "../shell.js";
import { libraries, ROOT } from "../workspace.js";

interface BundleCheck {
  readonly imports: readonly string[] | "*";
  readonly maxGzipBytes?: number;
  /** Texts that the whole package holds, and that these imports must not bring along. */
  readonly without?: readonly string[];
}

export function checkBundles(project: string): void {
  for (const { name, folder } of libraries()) {
    // Bundling for a browser fails on any import of Node's.
    const whole = bundle(project, name, "*");
    passed(`${name} bundles for a browser: ${gzipSync(whole).length} bytes, minified and gzipped`);
    const file = join(ROOT, "tools/src/bundle-checks", `${basename(folder)}.json`);
    const checks: BundleCheck[] = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
    for (const { imports, maxGzipBytes = Infinity, without = [] } of checks) {
      const code = bundle(project, name, imports);
      const size = gzipSync(code).length;
      ok(size <= maxGzipBytes, `${imports} of ${name} takes ${size} bytes, over ${maxGzipBytes}.`);
      for (const text of without) {
        ok(whole.includes(text), `${name} no longer holds "${text}", so its absence would prove nothing.`);
        ok(!code.includes(text), `${imports} of ${name} brings "${text}" along.`);
      }
      passed(`  ${imports}: ${size} bytes${without.length > 0 ? ", and none of the rest" : ""}`);
    }
  }
}

function bundle(project: string, name: string, imports: BundleCheck["imports"]): string {
  const contents = `export ${imports === "*" ? "*" : `{ ${imports} }`} from "${name}";`;
  const options = {
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    platform: "browser",
    charset: "utf8",
  } as const;
  return buildSync({ ...options, stdin: { contents, resolveDir: project } }).outputFiles[0].text;
}
