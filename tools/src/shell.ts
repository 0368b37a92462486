import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a program and gives its stdout. If it fails, the error holds all that it printed. */
export function run(
  cwd: string,
  [program, ...args]: readonly string[],
  env = process.env,
  input = "",
): string {
  // On Windows, npm and the programs that it installs are batch files, which only a shell can start.
  const shell = process.platform === "win32" && program !== process.execPath;
  const [command, ...words] = shell ? quotedForWindows([program, ...args]) : [program, ...args];
  const { status, stdout, stderr, error } = spawnSync(command, words, {
    cwd,
    env,
    shell,
    input,
    encoding: "utf8",
  });
  if (status === 0) return stdout;
  throw new Error(`${[program, ...args].join(" ")} failed in ${cwd}:\n${error?.message ?? stdout + stderr}`);
}

/**
 * A path may hold spaces. A program that is looked up on PATH stays bare: in quotes, a batch file takes the
 * current folder for its own.
 */
export function quotedForWindows(words: readonly string[]): string[] {
  return words.map((word, index) => (index === 0 && /^[\w-]+$/.test(word) ? word : `"${word}"`));
}

/** A folder outside the checkout, which is removed when the process ends. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "turnkit-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  return folder;
}

export const passed = (claim: string): void => console.log(`ok  ${claim}`);
