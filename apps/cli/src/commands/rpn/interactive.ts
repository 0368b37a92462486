import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { Calculator, RpnError, refuseHiddenVariables } from "@rpn/stack";
import { explain, pointAt } from "./layout.js";
import type { Request } from "./request.js";

const MOST_VALUES_SHOWN = 20;
const HISTORY_LINES = 1000;

const HELP = `Type numbers and words. The stack is shown after each line, with its top on the right.
  Arithmetic   + - * / ^  quo rem div mod  neg abs min max floor ceil round sqrt
  Choice       < <= > >= = !=  CONDITION YES NO if
  Stack        dup drop swap over rot nip tuck pick roll depth 2dup 2drop 2swap 2over
  Definition   : square dup * ;
Alone on a line: undo, clear, help, quit. The arrow keys edit the line and recall earlier ones.`;

interface Terminal {
  readonly input: Readable;
  readonly output: Writable;
}

/** Runs the calculator until `quit` or the end of the input. */
export async function openCalculator(
  request: Request,
  { input, output }: Terminal = { input: process.stdin, output: process.stdout },
): Promise<void> {
  const calculator = new Calculator(request.options);
  const lines = createInterface({ input, output, prompt: "> ", historySize: HISTORY_LINES });
  let isOpen = true;
  lines.on("close", () => {
    isOpen = false;
  });
  // Ctrl+C gives up the line being typed, and only then the calculator.
  lines.on("SIGINT", () => {
    if (lines.line === "") return lines.close();
    lines.write("", { ctrl: true, name: "e" });
    lines.write("", { ctrl: true, name: "u" });
  });

  output.write('An exact calculator. Try "1 2 +", "undo", "help" or "quit".\n');
  lines.prompt();
  for await (const line of lines) {
    if (/^(quit|exit)$/i.test(line.trim())) return lines.close();
    const remark = obey(line, calculator, request);
    output.write(`${remark ? `${remark}\n` : ""}${describeStack(calculator, request)}\n`);
    if (isOpen) lines.prompt();
  }
  output.write("\n");
}

/** Gives what there is to say besides the stack. */
function obey(line: string, calculator: Calculator, request: Request): string | undefined {
  const command = line.trim().toLowerCase();
  if (command === "help") return HELP;
  if (command === "undo") return calculator.undo() ? undefined : "Nothing to undo.";
  try {
    if (command === "clear") calculator.clear();
    else if (command !== "") {
      refuseHiddenVariables(line, request.variables, request.options);
      calculator.enter(line, request.variables);
    }
  } catch (error) {
    if (!(error instanceof RpnError)) throw error;
    return explain(error, request) + pointAt(line, error);
  }
  return undefined;
}

function describeStack({ stack }: Calculator, { format }: Request): string {
  const hidden = stack.length - MOST_VALUES_SHOWN;
  const shown = stack.slice(-MOST_VALUES_SHOWN).map(format);
  return `[${hidden > 0 ? `(${hidden} more) ` : ""}${shown.join(" ")}]`;
}
