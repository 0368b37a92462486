// Compares the public API of the built packages with the reports in api/. `--update` writes them again.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { cliReport } from "./api/cli-report.js";
import { libraryReports } from "./api/library-reports.js";
import { passed, scratchFolder } from "./shell.js";
import { ROOT } from "./workspace.js";

const { values } = parseArgs({ options: { update: { type: "boolean" } } });
const committed = join(ROOT, "api");
const reports = { ...libraryReports(), "turnkit.api.txt": await cliReport() };

if (values.update) {
  rmSync(committed, { recursive: true, force: true });
  writeReports(committed);
} else {
  const read = (name: string) => [name, readFileSync(join(committed, name), "utf8")];
  if (!isDeepStrictEqual(Object.fromEntries(readdirSync(committed).map(read)), reports)) {
    const built = writeReports(join(scratchFolder(), "api"));
    spawnSync("git", ["--no-pager", "diff", "--no-index", committed, built], { stdio: "inherit" });
    console.error('The public API has changed. If no program breaks by it, run "npm run api -- --update".');
    process.exit(1);
  }
}
passed(`api/ holds the public API, in ${Object.keys(reports).length} reports`);

function writeReports(folder: string): string {
  mkdirSync(folder);
  for (const [name, text] of Object.entries(reports)) writeFileSync(join(folder, name), text);
  return folder;
}
