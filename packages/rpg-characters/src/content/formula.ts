import { compile, type Formula, type RpnError } from "@rpn/stack";
import type { Character } from "../character.js";
import { RpgError } from "../errors/rpg-error.js";
import { suggest } from "../errors/suggest.js";
import { quote } from "../text/wording.js";
import { STATS } from "../values/stat.js";

type Readable = (typeof STATS)[number] | "level" | "health" | "mana";

/** What a formula can read: a level, one character, or a user and a target. */
export type Scope = "level" | "character" | "pair";

function variablesOf(scope: Scope): string[] {
  const own = scope === "level" ? ["level"] : [...STATS, "level", "health", "mana"];
  const targets = scope === "pair" ? own.map((name) => `target${name[0].toUpperCase()}${name.slice(1)}`) : [];
  return [...own, ...targets];
}

const compileInfix = (text: string) => compile(text, { notation: "infix" });

/** A content file cannot set the compiler's options, so a hint that names one is replaced. */
const ADVICE_FOR_OPTION: Readonly<Record<string, string>> = {
  decimalComma: "Write a decimal point.",
  notation: 'Write each operator between its operands, as in "strength * 2".',
};

/** Everything that is wrong with a formula and shows without running it on a character. */
export function faultsOfFormula(text: string, scope: Scope): string[] {
  let formula: Formula;
  try {
    formula = compileInfix(text);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "RpnError") throw error;
    const { token, offset, reason, hint = "", option } = error as RpnError;
    const place = token && ` at ${quote(token)} (character ${offset + 1})`;
    const advice = option ? (ADVICE_FOR_OPTION[option] ?? "") : hint;
    return [`Bad formula ${quote(text)}${place}: ${reason} ${advice}`.trimEnd()];
  }
  if (formula.variables.length === 0 && !Number.isFinite(formula.float())) {
    return [`The formula ${quote(text)} gives no finite number.`];
  }
  const known = variablesOf(scope);
  return formula.variables
    .filter((name) => !known.includes(name))
    .map((name) =>
      variablesOf("pair").includes(name)
        ? `This formula cannot read ${quote(name)}. It can read ${known.join(", ")}.`
        : `Unknown stat ${quote(name)}.${suggest(name, known)}`,
    );
}

type Reader = Partial<Pick<Character, Readable>>;

/** Compiles a formula that has no faults. `what` names it if it ever gives no finite number. */
export function toFunction(source: number | string, what: string): (user: Reader, target?: Reader) => number {
  if (typeof source === "number") return () => source;
  const formula = compileInfix(source);
  const inputs = formula.variables.map((name) => {
    const key = name.replace(/^target(.)/, (_, initial: string) => initial.toLowerCase()) as Readable;
    return { name, key, ofTarget: key !== name };
  });
  return (user, target = user) => {
    const values: Record<string, number> = {};
    for (const { name, key, ofTarget } of inputs) values[name] = (ofTarget ? target : user)[key] as number;
    const result = formula.float(values);
    if (Number.isFinite(result)) return result;
    const given = inputs.map(({ name }) => `${name} is ${values[name]}`).join(" and ");
    throw new RpgError(
      "not-finite",
      `The formula ${quote(source)} for the ${what} gives ${result} when ${given}.`,
    );
  };
}
