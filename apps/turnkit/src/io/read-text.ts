import { createReadStream } from "node:fs";
import { at, fileError, InputError, UsageError } from "../errors.js";

/** The most that is held at once: a whole file, or one line of a stream. */
export const MAX_MEGABYTES = 128;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

const NAME_THE_ENCODING =
  'Name its encoding with --encoding NAME, such as windows-1252 or utf-16le, or save it again as UTF-8 (in Excel, "CSV UTF-8").';

/** A file as this run read it. */
export interface Original {
  readonly bytes: Buffer;
  readonly encoding: string;
}

/** What to call a file in a message. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** The file that was given, or else a pipe. `name` is the argument's, for the message. */
export function fileOrPipe(path: string | undefined, name: string): string {
  if (path === undefined && process.stdin.isTTY)
    throw new UsageError(`${name} is missing. Name a file, or pipe one in.`);
  return path ?? "-";
}

/** The error for bytes that do not fit their encoding. */
export function notText(name: string, encoding: string, advice = NAME_THE_ENCODING): InputError {
  return new InputError(`${name} is not text in ${encoding.toUpperCase()}. ${advice}`);
}

/** Reads a whole file, or stdin for `-`, and parses it. Whatever `parse` throws is told with the file's name. */
export async function readAs<Result>(
  path: string,
  { encoding = "utf-8" }: { encoding?: string | undefined },
  parse: (text: string, original: Original) => Result,
  advice?: string,
): Promise<Result> {
  const bytes = await readBytes(path);
  const text = decode(bytes, encoding);
  // No text has a NUL, but UTF-16 that is taken for UTF-8 has many.
  if (text === undefined || text.includes("\0")) throw notText(nameOf(path), encoding, advice);
  return at(nameOf(path), () => parse(text, { bytes, encoding }));
}

/** Reads a save beside other files. The program wrote it in UTF-8, whatever `--encoding` says of those. */
export function readSave<Saved>(
  path: string,
  parse: (text: string) => Saved,
): Promise<{ saved: Saved; original: Original }> {
  const advice =
    "A save is in UTF-8, whatever --encoding says: if an editor changed it, save it again as UTF-8.";
  return readAs(path, {}, (text, original) => ({ saved: parse(text), original }), advice);
}

export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  if (path === "-" && process.stdin.readableEnded)
    throw new UsageError("Only one file can come from standard input.");
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError("read", nameOf(path), error);
  }
}

async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new InputError(`${nameOf(path)} is larger than ${MAX_MEGABYTES} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Without `stream`, Node 20 takes Windows-1252 for Latin-1, and turns œ, ’ and € into control characters.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
