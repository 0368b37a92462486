import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a program and gives its stdout. If it fails, the error holds all that it printed. */
export function run(cwd: string, [program, ...args]: readonly string[], env = process.env): string {
  // On Windows, npm and the programs that it installs are batch files, which only a shell can start.
  const shell = process.platform === "win32" && program !== process.execPath;
  const words = shell ? args.map((word) => `"${word}"`) : args;
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd,
    env,
    shell,
    input: "",
    encoding: "utf8",
  });
  if (status === 0) return stdout;
  throw new Error(`${[program, ...args].join(" ")} failed in ${cwd}:\n${error?.message ?? stdout + stderr}`);
}

/** A folder outside the checkout, which is removed when the process ends. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "turnkit-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  return folder;
}

export const passed = (claim: string): void => console.log(`ok  ${claim}`);
