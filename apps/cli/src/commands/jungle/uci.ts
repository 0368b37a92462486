import { serveUci } from "@jungle/engine/node";
import { defineCommand } from "../../command.js";
import { print } from "../../io/output.js";
import { readLines } from "../../io/read-lines.js";

export default defineCommand({
  description: `Speaks UCI on stdin and stdout, for board programs and matches between engines. The commands are
uci, isready, ucinewgame, setoption, position, go, stop and quit.`,
  examples: ["printf 'position startpos moves g3g4\\ngo movetime 500\\n' | turnkit jungle uci"],
  run: () => serveUci(commands(), print),
});

async function* commands(): AsyncGenerator<string> {
  for await (const line of readLines()) {
    if (typeof line === "string") yield line;
    else print(`info string error: ${line.message}`);
  }
}
