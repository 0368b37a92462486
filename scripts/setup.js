// Installs the workspace with the pinned pnpm, unless it already matches the lockfile. Needs only Node and npm.
// With --needs-vite, it first checks that this Node can run the tests and the playground.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fromRoot } from "./paths.js";

/** @param {string} path */
const read = (path) => (existsSync(fromRoot(path)) ? readFileSync(fromRoot(path), "utf8") : "");

const [major, minor] = process.versions.node.split(".").map(Number);
const runsVite = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
if (!runsVite && process.argv.includes("--needs-vite")) {
  console.error(
    `The tests and the playground need Node 20.19, or 22.12 and later; this is ${process.versions.node}.`,
  );
  process.exit(1);
}

// pnpm keeps a copy of the lockfile that it last installed.
if (read("node_modules/.pnpm/lock.yaml") !== read("pnpm-lock.yaml")) {
  const pnpm = JSON.parse(read("package.json")).packageManager;
  const flags = "--frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false --loglevel=error";
  // pnpm would leave Vite's native code out, and the tests would still fail after an upgrade of Node.
  const pretence = runsVite ? "" : " --config.node-version=22.12.0";
  console.error("Installing dependencies...");
  // Standard input and output stay free for the command that follows; pnpm's errors go to stderr.
  const { status } = spawnSync(`npx --yes ${pnpm} install ${flags}${pretence}`, {
    cwd: fromRoot(""),
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { ...process.env, npm_config_loglevel: "error" },
  });
  if (status !== 0) process.exit(status ?? 1);
}
