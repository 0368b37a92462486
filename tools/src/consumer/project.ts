import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../shell.js";

/** Makes a user's project in `folder`, and installs into it with npm. */
export function installInto(folder: string, specs: readonly string[], npmrc = ""): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
  writeFileSync(join(folder, ".npmrc"), npmrc);
  // Whatever the user's settings, the lockfile must say where each package came from.
  const flags = ["--no-audit", "--no-fund", "--package-lock", "--no-omit-lockfile-registry-resolved"];
  run(folder, ["npm", "install", ...flags, ...specs]);
}
