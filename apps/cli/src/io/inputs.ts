// Remembers what this run has read, so that no save replaces it.
import { fstatSync, readFileSync, type Stats, statSync } from "node:fs";

interface Input {
  readonly path: string;
  /** All that it held, unless it is read as a stream. */
  readonly bytes: Buffer | undefined;
}

const inputs: Input[] = [];

/** `path` is `-` for stdin. */
export function noteInput(path: string, bytes?: Buffer): void {
  inputs.push({ path, bytes });
}

/** Whether a plain file is one of the inputs: by any name, or by its content if that came through a pipe. */
export function isInput(path: string, file: Stats): boolean {
  return inputs.some(({ path: source, bytes }) => {
    const read = source === "-" ? fstatSync(0) : statSync(source, { throwIfNoEntry: false });
    if (read?.isFile()) return isSameFile(read, file);
    return file.size > 0 && file.size === bytes?.length && readFileSync(path).equals(bytes);
  });
}

export function isSameFile(one: Stats, other: Stats): boolean {
  return one.ino !== 0 && one.ino === other.ino && one.dev === other.dev;
}
