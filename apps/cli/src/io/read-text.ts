import { createReadStream } from "node:fs";
import { decode } from "../../../common/src/decode.js";
import { at, fileError, InputError } from "../errors.js";
import { noteInput } from "./inputs.js";
import { printable, tell } from "./output.js";

/** The most that is held at once: a whole file, or one line of a stream. */
export const MAX_MEGABYTES = 128;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

interface ReadOptions {
  /** Whether this run may save over the file, as it does over the party or the game that it goes on with. */
  readonly mayBeReplaced?: true;
}

/** What to call a file in a message. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Reads a whole file, or stdin for `-`. Line ends are left as they are. */
export async function readText(path: string, { mayBeReplaced }: ReadOptions = {}): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new InputError(`${nameOf(path)} is larger than ${MAX_MEGABYTES} MB.`);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (!mayBeReplaced) noteInput(path, bytes);
  return toText(bytes, nameOf(path));
}

/** Reads a file as `readText` does and parses it. Whatever `parse` throws is told with the file's name. */
export async function readAs<Result>(
  path: string,
  parse: (text: string) => Result,
  options?: ReadOptions,
): Promise<Result> {
  const text = await readText(path, options);
  return at(nameOf(path), () => parse(text));
}

export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError("read", nameOf(path), error);
  }
}

/** Warns of Windows-1252, since one stray byte in a file of UTF-8 is enough to spoil all its accents. */
export function toText(bytes: Uint8Array, name: string): string {
  const { text, encoding } = decode(bytes, name);
  if (encoding === "windows-1252") {
    tell(`turnkit: ${printable(name)} is not UTF-8, so it is read as Windows-1252. Check its accents.`);
  }
  return text;
}
