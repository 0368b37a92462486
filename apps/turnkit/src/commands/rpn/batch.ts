import { InputError } from "../../errors.js";
import { printJson, tell } from "../../io/output.js";
import { readLines } from "../../io/read-lines.js";
import { answer } from "./answer.js";
import type { Request } from "./request.js";

/** Answers each line of stdin on its own, as it arrives. A bad line is reported, and the rest still run. */
export async function answerLines(request: Request): Promise<void> {
  let line = 0;
  let isEmpty = true;
  for await (const text of readLines(request.flags.encoding)) {
    line++;
    if (typeof text === "string" && text.trim() === "") continue;
    isEmpty = false;
    if (typeof text !== "string") refuse(text, request, line);
    else if (!(await answer(text, request, line))) process.exitCode = 1;
  }
  if (isEmpty) throw new InputError("No expression on standard input. Try: turnkit rpn '1 2 +'");
}

function refuse({ message }: Error, { flags }: Request, line: number): void {
  process.exitCode = 1;
  if (flags.json) printJson({ line, error: { code: "bad-line", message } });
  else tell(`turnkit: line ${line}: ${message}`);
}
