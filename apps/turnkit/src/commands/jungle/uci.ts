import { serveUci } from "@jungle/engine/node";
import { defineCommand } from "../../command.js";
import { print } from "../../io/output.js";
import { linesOf } from "../../io/read-lines.js";
import { readChunks } from "../../io/read-text.js";
import { encodingOption } from "../../options.js";

export default defineCommand({
  description: `Speaks UCI on stdin and stdout, for board programs and matches between engines. The commands are
uci, isready, ucinewgame, setoption, position, go, stop and quit.`,
  options: encodingOption("standard input"),
  examples: ["printf 'position startpos moves g3g4\\ngo movetime 500\\n' | turnkit jungle uci"],
  run: (options) => serveUci(commands(options.encoding), print),
});

/** A line with a stray byte still reaches the engine, which owes each `go` an answer. */
async function* commands(encoding: string | undefined): AsyncGenerator<string> {
  for await (const line of linesOf(readChunks("-"), encoding)) {
    if (typeof line === "string") yield line;
    else print(`info string error: ${line.message}`);
  }
}
