import { evaluate, evaluateStack, RpnError, toInfix, toPostfix, trace, warningsAbout } from "@rpn/stack";
import { InputError } from "../../errors.js";
import { print, printJson, tell, warn } from "../../io/output.js";
import { readLines } from "../../io/read-lines.js";
import type { Request } from "./request.js";

interface Row {
  readonly token: string;
  readonly offset: number;
  /** `null` for a value that does not exist. */
  readonly stack: (string | null)[];
}

/** Prints the result of one expression, or why it has none. Gives whether it has one. */
export async function answer(text: string, request: Request, line?: number): Promise<boolean> {
  const where = line === undefined ? "" : `line ${line}: `;
  const rows: Row[] = [];
  let outcome: string | string[] | RpnError;
  try {
    warn(warningsAbout(text, request.options), where);
    if (request.flags.trace) traceInto(rows, text, request);
    outcome = compute(text, request);
  } catch (error) {
    if (!(error instanceof RpnError)) throw error;
    outcome = error;
  }

  const { json, trace: tracing, stack } = request.flags;
  const head = { line, trace: tracing ? rows : undefined };
  if (!json && rows.length > 0) (await import("./layout.js")).printTrace(rows);
  if (!(outcome instanceof RpnError)) {
    if (json) printJson({ ...head, [stack ? "stack" : "result"]: outcome });
    else print([outcome].flat().join(" "));
    return true;
  }
  const { explain, markToken } = await import("./layout.js");
  const { code, offset, token } = outcome;
  const message = explain(outcome, request);
  if (json) printJson({ ...head, error: { code, offset, token, message } });
  else tell(`turnkit: ${where}${message}${markToken(text, outcome)}`);
  return false;
}

function compute(text: string, { flags, options, variables, format }: Request): string | string[] {
  if (flags.to) return (flags.to === "infix" ? toInfix : toPostfix)(text, options);
  if (flags.stack) return evaluateStack(text, variables, options).map(format);
  return format(evaluate(text, variables, options));
}

/** Adds to `rows` as it goes, so that the steps before an error are kept. */
function traceInto(rows: Row[], text: string, { options, variables, format }: Request): void {
  for (const { token, offset, stack } of trace(text, variables, options)) {
    rows.push({ token, offset, stack: stack.map((value) => (value ? format(value) : null)) });
  }
}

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
