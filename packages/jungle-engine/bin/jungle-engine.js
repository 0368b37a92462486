#!/usr/bin/env node
// The engine as board programs and match tools start one: an executable with no arguments, which speaks UCI.
import { serveUci } from "@jungle/engine/node";

if (process.argv.length > 2) {
  console.error('jungle-engine takes no arguments. It speaks UCI on stdin and stdout: start with "uci".');
  process.exit(2);
}
// A client that has gone is no failure.
process.stdout.on("error", () => process.exit());
await serveUci(process.stdin, (line) => console.log(line));
