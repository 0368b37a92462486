import { realpathSync } from "node:fs";
import { UsageError } from "../errors.js";

/** Refuses a `--save` that names no file, or would replace one of the files that the command reads. */
export function checkSaveTarget(path: string, sources: readonly string[]): void {
  if (path === "-" || path === "") throw new UsageError("--save takes the name of a file.");
  const target = realPath(path);
  const source = target && sources.find((candidate) => realPath(candidate) === target);
  if (source) throw new UsageError(`--save would overwrite ${source}. Give the save a file of its own.`);
}

/** `undefined` for a path that leads nowhere: reading or writing it will say why. */
function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
