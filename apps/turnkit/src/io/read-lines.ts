import { InputError } from "../errors.js";
import { MAX_BYTES, MAX_MEGABYTES, notText, readChunks } from "./read-text.js";

/** What a decoder puts for bytes that do not fit, and what UTF-16 is full of when it is taken for UTF-8. */
const UNREADABLE = /[\ufffd\0]/;

/**
 * The lines of stdin, each as soon as it is complete, so that another program can hold a conversation of any
 * length through a pipe. One that cannot be read comes as an error in its place.
 */
export async function* readLines(encoding = "utf-8", advice?: string): AsyncGenerator<string | Error> {
  for await (const line of linesOf(readChunks("-"), encoding)) {
    const isUnreadable = typeof line === "string" && UNREADABLE.test(line);
    yield isUnreadable ? notText("The line", encoding, advice) : line;
  }
}

/** Bytes that do not fit become U+FFFD, so that they spoil no other line. A line that is too long is an error. */
export async function* linesOf(
  chunks: AsyncIterable<Buffer>,
  encoding = "utf-8",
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
