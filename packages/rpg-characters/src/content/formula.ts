import { type FormulaFunction, formula, type RpnError } from "@rpn/stack";
import type { Character } from "../character.js";
import { RpgError } from "../errors/rpg-error.js";
import { suggest } from "../errors/suggest.js";
import { quote } from "../text/wording.js";
import { STATS } from "../values/stat.js";

type Readable = (typeof STATS)[number] | "level" | "health" | "mana";

/** What a formula can read: a level, one character, or a user and a target. */
export type Scope = "level" | "character" | "pair";

const ofTarget = (name: string) => `target${name[0].toUpperCase()}${name.slice(1)}`;

function variablesOf(scope: Scope): string[] {
  const own = scope === "level" ? ["level"] : [...STATS, "level", "health", "mana"];
  const targets = scope === "pair" ? own.map(ofTarget) : [];
  return [...own, ...targets];
}

const isRpnError = (error: unknown): error is RpnError => error instanceof Error && error.name === "RpnError";

/** A content file cannot set the compiler's options, so a hint that names one is replaced. */
const ADVICE_FOR_OPTION: Readonly<Record<string, string>> = {
  decimalComma: "Write a decimal point.",
  notation: 'Write each operator between its operands, as in "strength * 2".',
};

/** Everything that is wrong with a formula and shows without running it on a character. */
export function faultsOfFormula(text: string, scope: Scope): string[] {
  let compiled: FormulaFunction;
  try {
    compiled = formula(text);
    // With no variables, it gives the same value every time.
    if (compiled.variables.length === 0) compiled();
  } catch (error) {
    if (!isRpnError(error)) throw error;
    const { token, offset, reason, hint = "", option } = error;
    const place = token && ` at ${quote(token)} (character ${offset + 1})`;
    const advice = option ? (ADVICE_FOR_OPTION[option] ?? "") : hint;
    return [`Bad formula ${quote(text)}${place}: ${reason} ${advice}`.trimEnd()];
  }
  const known = variablesOf(scope);
  return compiled.variables.filter((name) => !known.includes(name)).map((name) => faultOfName(name, known));
}

/** Other engines write `a.x` or `user.x` for the user's stat, and `b.x` or `target.x` for the target's. */
const OWNED = /^(?:a|user|(b|target))\.(.+)$/i;

function faultOfName(name: string, known: string[]): string {
  const [, target, stat] = OWNED.exec(name) ?? [];
  const meant = target ? ofTarget(stat) : (stat ?? name);
  // A name is matched against one character's stats only, as the other's would give a wrong value in silence.
  const choices = stat ? known.filter((each) => each.startsWith("target") === Boolean(target)) : known;
  if (choices.length === 0 || (variablesOf("pair").includes(meant) && !known.includes(meant))) {
    return `This formula cannot read ${quote(name)}. It can read ${known.join(", ")}.`;
  }
  return `Unknown stat ${quote(name)}.${suggest(meant, choices)}`;
}

type Reader = Partial<Pick<Character, Readable>>;

/** Compiles a formula that has no faults. `what` names it if it ever gives no finite number. */
export function toFunction(source: number | string, what: string): (user: Reader, target?: Reader) => number {
  if (typeof source === "number") return () => source;
  const compiled = formula(source);
  const readers = new Map(compiled.variables.map((name) => [name, readerOf(name)]));
  return (user, target = user) => {
    const read = (name: string) => readers.get(name)?.(user, target);
    try {
      return compiled(read);
    } catch (error) {
      if (!isRpnError(error)) throw error;
      const given = compiled.variables.map((name) => `${name} is ${read(name)}`).join(" and ");
      throw new RpgError(
        "not-finite",
        `The formula ${quote(source)} for the ${what} gives no finite number when ${given}. ${error.reason}`,
      );
    }
  };
}

function readerOf(name: string): (user: Reader, target: Reader) => number | undefined {
  const key = name.replace(/^target(.)/, (_, initial: string) => initial.toLowerCase()) as Readable;
  return key === name ? (user) => user[key] : (_, target) => target[key];
}
