import { chmodSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileError } from "../errors.js";

/**
 * Writes a draft beside the file and renames it into place, so that an interruption leaves the old file whole.
 * A link is followed, and a replaced file keeps its permissions.
 */
export function writeText(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) {
      // A device or a pipe must not be replaced, and a folder fails here with the right cause.
      writeFileSync(path, text);
      return;
    }
    const target = old ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw fileError("write", path, error);
  }
}
