import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { RpnError, type RpnOptions } from "@rpn/stack";
import { describeStack, describeValue } from "./display.js";
import { explain, pointAt, withHint } from "./layout.js";
import { MOST_PLACES, type Request } from "./request.js";
import { Session } from "./session.js";
import { warnOfThousands } from "./thousands.js";
import { WORDS } from "./words.js";

const HISTORY_LINES = 1000;

const HELP = `The stack is shown after each line, with its top on the right. 1.5... is exact
and has more digits; ~1.5 is approximate. The arrow keys recall earlier lines.
${WORDS}
  Memory      sto NAME copies the top value; NAME or rcl NAME recalls it;
              ans is the last result
Alone on a line:
  Modes       infix, postfix; float, exact; places N, places off
  Others      full (all digits of the top value), vars, undo, clear, help, quit`;

/** On a pocket calculator, `5 !` is 120. */
const FACTORIAL_KEY = /\d\s+!\s*$/;
const FACTORIAL_REMARK = '! gives 1 for 0, and otherwise 0. For a factorial, type "undo" and use fact.';

/** The commands that switch a mode, and what each answers. */
const MODES = new Map<string, [RpnOptions, string]>([
  ["infix", [{ notation: "infix" }, "Reading infix, as in (1 + 2) * ans."]],
  ["postfix", [{ notation: "postfix" }, "Reading postfix, as in 1 2 + 3 *."]],
  ["float", [{ float: true }, "Computing in floating point."]],
  ["exact", [{ float: false }, "Computing exactly where that is possible."]],
]);

interface Terminal {
  readonly input: Readable;
  readonly output: Writable;
}

/** Runs the calculator until `quit` or the end of the input. */
export async function openCalculator(
  request: Request,
  { input, output }: Terminal = { input: process.stdin, output: process.stdout },
): Promise<void> {
  const session = new Session(request);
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
    const remark = obey(line, session, request);
    output.write(`${remark ? `${remark}\n` : ""}${describeStack(session.stack, session.display)}\n`);
    if (isOpen) lines.prompt();
  }
  output.write("\n");
}

/** Gives what there is to say besides the stack. */
function obey(line: string, session: Session, request: Request): string | undefined {
  const command = line.trim().toLowerCase();
  if (command === "help") return HELP;
  if (command === "undo") return session.undo() ? undefined : "Nothing to undo.";
  warnOfThousands(line, session.options);
  if (command === "clear") session.clear();
  else if (command !== "") {
    // The language goes first, so that a variable or a definition may have the name of any other command.
    let error = attempt(() => session.enter(line));
    const reply = error && answerCommand(command, session);
    if (reply) return reply;
    if (error && /\b(sto|rcl)\b/.test(command)) error = attempt(() => session.enterWithStores(line));
    if (error) return explainHere(error, line, session, request) + pointAt(line, error);
    if (session.options.notation === "postfix" && FACTORIAL_KEY.test(line)) return FACTORIAL_REMARK;
  }
  return undefined;
}

function attempt(work: () => void): RpnError | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof RpnError) return error;
    throw error;
  }
}

/** Carries out a command, and gives its reply; `undefined` for what is no command. */
function answerCommand(command: string, session: Session): string | undefined {
  const mode = MODES.get(command);
  if (mode) {
    session.options = { ...session.options, ...mode[0] };
    return mode[1];
  }
  if (command === "full") return `${session.stack.at(-1) ?? "The stack is empty."}`;
  if (command === "vars") {
    const rows = session.stored.map(([name, value]) => `${name} = ${describeValue(value, session.display)}`);
    return rows.join("\n") || 'Nothing is stored. Try "5 sto x".';
  }
  const [, after, before] = /^(?:places\b\s*(\S*)|(\d+)\s+places)$/.exec(command) ?? [];
  const count = after ?? before;
  return count === undefined ? undefined : setPlaces(count, session);
}

function setPlaces(count: string, session: Session): string {
  if (count === "off") {
    session.places = undefined;
    return "Showing values without rounding.";
  }
  if (!/^\d+$/.test(count) || Number(count) > MOST_PLACES) {
    return `Type "places off", or "places N" with N from 0 to ${MOST_PLACES}.`;
  }
  session.places = Number(count);
  return "Values are shown rounded, and keep all their digits.";
}

/** Here commands store a value and switch the notation, where the command line has flags. */
function explainHere(error: RpnError, line: string, { options }: Session, request: Request): string {
  const [, name, value] = /^\s*([^\s=]+)\s*=([^=]+)$/.exec(line) ?? [];
  if (name === error.token) return withHint(error, `To store a value, type "${value.trim()} sto ${name}".`);
  if (error.option !== "notation") return explain(error, request);
  const other = options.notation === "infix" ? "postfix" : "infix";
  return withHint(error, `This looks like ${other}: type "${other}" to switch.`);
}
