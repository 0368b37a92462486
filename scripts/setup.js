// Installs the workspace with the pinned pnpm, unless it already matches the lockfile. Needs only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fromRoot } from "./paths.js";

/** @param {string} path */
const read = (path) => (existsSync(fromRoot(path)) ? readFileSync(fromRoot(path), "utf8") : "");

// pnpm keeps a copy of the lockfile that it last installed.
if (read("node_modules/.pnpm/lock.yaml") !== read("pnpm-lock.yaml")) {
  const pnpm = JSON.parse(read("package.json")).packageManager;
  const flags = "--frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false --loglevel=error";
  console.error("Installing dependencies...");
  // Standard input and output stay free for the command that follows; pnpm's errors go to stderr.
  const { status } = spawnSync(`npx --yes ${pnpm} install ${flags}`, {
    cwd: fromRoot(""),
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { ...process.env, npm_config_loglevel: "error" },
  });
  if (status !== 0) process.exit(status ?? 1);
}
