#!/usr/bin/env node
// The engine as board programs and match tools start one: an executable with no arguments, which speaks UCI.
import { serveUci } from "@jungle/engine/node";

/** The rest of a line is dropped once it is this long, which is more than `serveUci` accepts. */
const MOST_KEPT = 2 ** 24;

/** @param {AsyncIterable<string>} chunks */
async function* linesOf(chunks) {
  let line = "";
  for await (const chunk of chunks) {
    const [rest, ...starts] = chunk.split(/[\r\n]/);
    if (line.length < MOST_KEPT) line += rest;
    for (const start of starts) {
      yield line;
      line = start;
    }
  }
  yield line;
}

if (process.argv.length > 2) {
  console.error('jungle-engine takes no arguments. It speaks UCI on stdin and stdout: start with "uci".');
  process.exit(2);
}
// A client that has gone is no failure.
process.stdout.on("error", () => process.exit());
await serveUci(linesOf(process.stdin.setEncoding("utf8")), (line) => console.log(line));
