import { announcedEncoding, decode } from "./decode.js";
import { nameOf, readChunks } from "./read-text.js";

const LINE_FEED = 0x0a;

/**
 * The lines of stdin, each as soon as it is complete, so that another program can hold a conversation through
 * a pipe. Encodings are read as by `readText`; UTF-16 only comes from files, and is read to its end first.
 */
export async function* readLines(): AsyncGenerator<string> {
  let pending: Buffer[] = [];
  let isUtf16: boolean | undefined;
  for await (const chunk of readChunks("-")) {
    isUtf16 ??= announcedEncoding(chunk)?.startsWith("utf-16") ?? false;
    const end = isUtf16 ? 0 : chunk.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) {
      yield* linesOf([...pending, chunk.subarray(0, end)]);
      pending = [];
    }
    pending.push(chunk.subarray(end));
  }
  yield* linesOf(pending);
}

function linesOf(chunks: Buffer[]): string[] {
  const lines = decode(Buffer.concat(chunks), nameOf("-")).split(/\r\n|\n|\r/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
