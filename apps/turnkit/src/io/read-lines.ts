import { createInterface } from "node:readline";
import { InputError } from "../errors.js";
import { isNotText, NAME_THE_ENCODING } from "./encoding.js";
import { tell } from "./output.js";
import { MAX_BYTES, MAX_MEGABYTES, readChunks } from "./read-text.js";

/** What a decoder puts for bytes that do not fit, and what UTF-16 is full of when it is taken for UTF-8. */
const UNREADABLE = /[\ufffd\0]/;

/**
 * The lines of stdin, each as soon as it is complete, so that another program can hold a conversation of any
 * length through a pipe. One that cannot be read comes as an error in its place.
 */
export async function* readLines(
  encoding: string,
  advice = NAME_THE_ENCODING,
): AsyncGenerator<string | Error> {
  for await (const line of linesOf(readChunks("-"), encoding)) {
    const isUnreadable = typeof line === "string" && UNREADABLE.test(line);
    yield isUnreadable ? new InputError(`${isNotText("The line", encoding)} ${advice}`) : line;
  }
}

/** Like `readLines`, with a prompt and line editing on a terminal. Without an encoding, `--encoding` is for other input. */
export function askedLines(encoding?: string): AsyncGenerator<string | Error> {
  if (process.stdin.isTTY) return typedLines();
  return encoding ? readLines(encoding) : readLines("utf-8", "Here --encoding is for files: pipe UTF-8 in.");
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

/** Bytes that do not fit become U+FFFD, so that they spoil no other line. A line that is too long is an error. */
export async function* linesOf(
  chunks: AsyncIterable<Buffer>,
  encoding: string,
): AsyncGenerator<string | Error> {
  const decoder = new TextDecoder(encoding);
  let pending = "";
  let followsReturn = false;
  for await (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    const [rest, ...starts] = (followsReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\n|\r/);
    if (text !== "") followsReturn = text.endsWith("\r");
    if (pending.length <= MAX_BYTES) pending += rest;
    for (const start of starts) {
      yield withinLimit(pending);
      pending = start;
    }
  }
  pending += decoder.decode();
  if (pending !== "") yield withinLimit(pending);
}

function withinLimit(line: string): string | Error {
  return line.length > MAX_BYTES ? new InputError(`The line is longer than ${MAX_MEGABYTES} MB.`) : line;
}
