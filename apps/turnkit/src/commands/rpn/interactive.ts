import { PocketCalculator, RpnError, type RpnOptions, warningsAbout } from "@rpn/stack";
import { print } from "../../io/output.js";
import { Prompt } from "../../io/prompt.js";
import { describeStack, describeValue, type Modes } from "./display.js";
import { explain, markToken, withHint } from "./layout.js";
import { MOST_PLACES, type Request } from "./request.js";
import { WORDS } from "./words.js";

const HELP = `The stack is shown after each line, with its top on the right. 1.5... is exact
and has more digits; ~1.5 is approximate. The arrow keys recall earlier lines.
${WORDS}
  Memory      sto NAME copies the top value; NAME or rcl NAME recalls it;
              ans is the last result
Alone on a line:
  Modes       infix, postfix; float, exact; places N, places off
  Others      full (all digits of the top value), vars, undo, clear, help, quit`;

/** The commands that switch a mode, and what each answers. */
const MODES = new Map<string, [RpnOptions, string]>([
  ["infix", [{ notation: "infix" }, "Reading infix, as in (1 + 2) * ans."]],
  ["postfix", [{ notation: "postfix" }, "Reading postfix, as in 1 2 + 3 *."]],
  ["float", [{ float: true }, "Computing in floating point."]],
  ["exact", [{ float: false }, "Computing exactly where that is possible."]],
]);

interface Session extends Modes {
  readonly calculator: PocketCalculator;
  readonly request: Request;
}

/** Runs the calculator until `quit` or the end of the input. */
export async function openCalculator(request: Request): Promise<void> {
  const { options, places } = request;
  const session: Session = { calculator: new PocketCalculator(), request, options, places };
  const prompt = new Prompt();
  print('An exact calculator. Try "1 2 +", "undo", "help" or "quit".');
  await prompt.ask((line) => {
    const remark = obey(line, session);
    if (remark) print(remark);
    print(describeStack(session.calculator.stack, session));
  });
  await prompt.close();
}

/** Gives what there is to say besides the stack. */
function obey(line: string, session: Session): string {
  const { calculator, request, options } = session;
  const reply = answerCommand(line.toLowerCase(), session);
  if (reply !== undefined) return reply;
  try {
    calculator.enter(line, request.given, options);
    return warningsAbout(line, options).join("\n");
  } catch (error) {
    if (!(error instanceof RpnError)) throw error;
    return explainHere(error, session) + markToken(line, error);
  }
}

/** Carries out a command, and gives its reply; `undefined` for what is no command. */
function answerCommand(command: string, session: Session): string | undefined {
  if (command === "help") return HELP;
  if (command === "undo") return session.calculator.undo() ? "" : "Nothing to undo.";
  if (command === "clear") {
    session.calculator.clear();
    return "";
  }
  const mode = MODES.get(command);
  if (mode) {
    session.options = { ...session.options, ...mode[0] };
    return mode[1];
  }
  if (command === "full") return `${session.calculator.stack.at(-1) ?? "The stack is empty."}`;
  if (command === "vars") {
    const variables = Object.entries({ ...session.request.given, ...session.calculator.stored });
    const rows = variables.map(([name, value]) => `${name} = ${describeValue(value, session)}`);
    return rows.join("\n") || 'Nothing is stored. Try "5 sto x".';
  }
  const [, after, before] = /^(?:places(?:\s+|$)(\w*)|(\d+)\s+places)$/.exec(command) ?? [];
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

/** Here a command switches the notation, where the command line has a flag. */
function explainHere(error: RpnError, { options, request }: Session): string {
  if (error.option !== "notation") return explain(error, request);
  const other = options.notation === "infix" ? "postfix" : "infix";
  return withHint(error, `This looks like ${other}: type "${other}" to switch.`);
}
