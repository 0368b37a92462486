import { type Dice, DiceError, dice } from "@arena/dice";
import { InputError, UsageError } from "../../errors.js";
import { pointAt } from "../../io/layout.js";

/** What the shell makes of `2d6 + 3`, `2d6 -1` or `2d6 [fire]` without quotes. */
const CONTINUATION = /^(?:[-+*/<>=[]|k[hl\d])/;
const OPEN_END = /[-+*,]$|(?<!\*)\/$/;

/** `assignments` are the values of `--var`. */
export function readDice(args: readonly string[], assignments: readonly string[]): Dice[] {
  const piece = args.find(
    (text, index) => args.length > 1 && (OPEN_END.test(text) || (index > 0 && CONTINUATION.test(text))),
  );
  if (piece !== undefined)
    throw new UsageError(
      `"${piece}" looks like part of a roll. Put a roll with spaces in quotes: '2d6 + 3'.`,
    );

  const values = new Map<string, number>();
  for (const assignment of assignments) {
    const [, name, value] = /^\s*([^=\s]+)\s*=(.*)$/.exec(assignment) ?? [];
    if (name === undefined) throw new UsageError(`--var takes NAME=NUMBER, not "${assignment}".`);
    if (values.has(name)) throw new UsageError(`--var ${name} is given twice.`);
    values.set(name, decimal(value, `--var ${name}`));
  }
  return args.map((text) => read(text, Object.fromEntries(values)));
}

/** `name` is for the message. */
export function decimal(text: string, name: string): number {
  if (/^\s*[+-]?\d+(\.\d+)?\s*$/.test(text)) return Number(text);
  throw new UsageError(`${name} takes a number, not "${text}".`);
}

function read(text: string, values: Record<string, number>): Dice {
  try {
    return dice(text, values);
  } catch (error) {
    if (!(error instanceof DiceError) || error.offset === undefined) throw error;
    const { message, code, offset, found = "" } = error;
    const lines = [message, pointAt(text, offset, found)];
    if (code === "unknown-name") lines.push(`Give it one with --var ${found}=NUMBER.`);
    throw new InputError(lines.join("\n"), { cause: error });
  }
}
