import { createInterface } from "node:readline";
import { announcedEncoding } from "../../../common/src/decode.js";
import { InputError } from "../errors.js";
import { noteInput } from "./inputs.js";
import { tell } from "./output.js";
import { MAX_BYTES, MAX_MEGABYTES, readChunks, toText } from "./read-text.js";

/**
 * The lines of stdin, each as soon as it is complete, so that another program can hold a conversation of any
 * length through a pipe. Each is decoded alone, and one that cannot be read comes as an error in its place.
 */
export function readLines(): AsyncGenerator<string | Error> {
  noteInput("-");
  return linesOf(readChunks("-"));
}

/** Like `readLines`, with a prompt and line editing on a terminal. */
export function askedLines(): AsyncGenerator<string | Error> {
  return process.stdin.isTTY ? typedLines() : readLines();
}

async function* typedLines(): AsyncGenerator<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  let isOpen = true;
  terminal.on("close", () => {
    isOpen = false;
  });
  terminal.on("SIGINT", () => {
    tell("");
    process.kill(process.pid, "SIGINT");
  });
  try {
    terminal.prompt();
    for await (const line of terminal) {
      yield line;
      if (isOpen) terminal.prompt();
    }
    tell("");
  } finally {
    terminal.close();
  }
}

export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string | Error> {
  let number = 0;
  // In Latin-1 a character is a byte, so lines can be cut as text before they are decoded.
  let pending = "";
  let followsReturn = false;
  for await (const chunk of withoutUtf16(chunks)) {
    const bytes = chunk.toString("latin1", followsReturn && chunk[0] === 0x0a ? 1 : 0);
    if (chunk.length > 0) followsReturn = bytes.endsWith("\r");
    const [rest, ...starts] = bytes.split(/\r\n|\n|\r/);
    if (pending.length <= MAX_BYTES) pending += rest;
    for (const start of starts) {
      yield decodeLine(pending, ++number);
      pending = start;
    }
  }
  if (pending !== "") yield decodeLine(pending, ++number);
}

function decodeLine(bytes: string, number: number): string | Error {
  if (bytes.length > MAX_BYTES) return new InputError(`The line is longer than ${MAX_MEGABYTES} MB.`);
  if (!/[\x80-\xff]/.test(bytes)) return bytes;
  try {
    // A NUL is one more wrong character, for whoever reads the line to refuse.
    const parts = bytes.split("\0").map((part) => toText(Buffer.from(part, "latin1"), `line ${number}`));
    return parts.join("\0");
  } catch (error) {
    return error as Error;
  }
}

/** How far to wait for the line break that tells UTF-16 from a stray NUL. */
const MAX_FIRST_LINE = 2 ** 16;

/** Turns a stream of UTF-16, whose line breaks take two bytes, into UTF-8. Any other passes as it is. */
async function* withoutUtf16(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start: Buffer | undefined = Buffer.alloc(0);
  for await (let chunk of chunks) {
    if (start) {
      start = Buffer.concat([start, chunk]);
      if (mayBeUtf16(start) && !start.includes("\n") && start.length < MAX_FIRST_LINE) continue;
      if (isUtf16(start)) decoder = new TextDecoder(announcedEncoding(start));
      [chunk, start] = [start, undefined];
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (start && isUtf16(start)) yield Buffer.from(new TextDecoder(announcedEncoding(start)).decode(start));
  else yield start ?? Buffer.from(decoder?.decode() ?? "");
}

const mayBeUtf16 = (start: Buffer) => announcedEncoding(start)?.startsWith("utf-16") === true;

/** A stray NUL at the start looks like UTF-16 too, but the line break after it then has one byte. */
function isUtf16(start: Buffer): boolean {
  const hasMark = start[0] >= 0xfe;
  const lineBreak = announcedEncoding(start) === "utf-16le" ? "\n\0" : "\0\n";
  return mayBeUtf16(start) && (hasMark || !start.includes("\n") || start.includes(lineBreak));
}
