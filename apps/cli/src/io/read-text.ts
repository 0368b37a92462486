import { createReadStream } from "node:fs";
import { at, fileError, InputError } from "../errors.js";
import { decode } from "./decode.js";

const MAX_MEGABYTES = 128;

/** What to call a file in a message. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Reads a whole file, or stdin for `-`, whatever its encoding. Line ends are left as they are. */
export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of readChunks(path)) chunks.push(chunk);
  return decode(Buffer.concat(chunks), nameOf(path));
}

/** Reads a file as `readText` does and parses it. Whatever `parse` throws is told with the file's name. */
export async function readAs<Result>(path: string, parse: (text: string) => Result): Promise<Result> {
  const text = await readText(path);
  return at(nameOf(path), () => parse(text));
}

export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new InputError(`it is larger than ${MAX_MEGABYTES} MB`);
      yield chunk;
    }
  } catch (error) {
    throw fileError("read", nameOf(path), error);
  }
}
