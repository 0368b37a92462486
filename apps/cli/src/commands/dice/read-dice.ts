import { type Dice, DiceError, dice } from "@arena/dice";
import { InputError, UsageError } from "../../errors.js";
import { widthOf } from "../../io/layout.js";
import { printable } from "../../io/output.js";

/** A longer text would wrap, and the mark under it would point at the wrong place. */
const WIDEST_MARKED = 76;
/** What the shell makes of `2d6 + 3`, `2d6 -1` or `2d6 [fire]` without quotes. */
const CONTINUATION = /^(?:[-+*/<>=[]|k[hl\d])/;
const OPEN_END = /[-+*,]$|(?<!\*)\/$/;

/** `settings` are the values of `--set`. */
export function readDice(args: readonly string[], settings: readonly string[]): Dice[] {
  const piece = args.find(
    (text, index) => args.length > 1 && (OPEN_END.test(text) || (index > 0 && CONTINUATION.test(text))),
  );
  if (piece !== undefined)
    throw new UsageError(
      `"${piece}" looks like part of a roll. Put a roll with spaces in quotes: '2d6 + 3'.`,
    );

  const values = new Map<string, number>();
  for (const setting of settings) {
    const [, name, value] = /^\s*([^=\s]+)\s*=(.*)$/.exec(setting) ?? [];
    if (name === undefined) throw new UsageError(`--set takes NAME=NUMBER, not "${setting}".`);
    if (values.has(name)) throw new UsageError(`--set gives ${name} twice.`);
    values.set(name, decimal(value, `--set ${name}`));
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
    const lines = [message];
    if (widthOf(text) <= WIDEST_MARKED) {
      const mark = " ".repeat(widthOf(text.slice(0, offset))) + "^".repeat(widthOf(found) || 1);
      lines.push(`  ${printable(text)}`, `  ${mark}`);
    }
    if (code === "unknown-name") lines.push(`Give it one with --set ${found}=NUMBER.`);
    throw new InputError(lines.join("\n"), { cause: error });
  }
}
