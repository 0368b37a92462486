/** Far more than the longest game takes. */
export const MAX_LINE_LENGTH = 10_000_000;

/**
 * The lines of an input. A text is a line already. Bytes are a stream of UTF-8, of which no more is held than it
 * takes to see that a line is too long.
 */
export async function* linesOf(
  input: AsyncIterable<string | Uint8Array> | Iterable<string>,
): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let line = "";
  for await (const item of input) {
    if (typeof item === "string") {
      yield item;
      continue;
    }
    const [rest, ...starts] = decoder.decode(item, { stream: true }).split(/[\r\n]/);
    if (line.length <= MAX_LINE_LENGTH) line += rest;
    for (const start of starts) {
      yield line;
      line = start;
    }
  }
  yield line;
}
