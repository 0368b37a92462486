import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { program } from "../../../scripts/bundle.js";

export { program };

/** Runs the program as a process, with `input` on a pipe. */
export function turnkit(args, { input = "", cwd = tmpdir(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    input,
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

/** A folder that holds `files` (text or bytes, by name) until the end of the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "turnkit-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs lines of bash in which `turnkit` is the program, for what takes a shell's redirections. */
export function shell(script, cwd = folderWith()) {
  const preamble = `turnkit() { "${process.execPath}" "${program}" "$@"; }\n`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", preamble + script], {
    cwd,
    encoding: "utf8",
    input: "",
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}
