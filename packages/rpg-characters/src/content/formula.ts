import { formula, type RpnError } from "@rpn/stack";
import { refereeFor } from "../battles/referee.js";
import type { Character } from "../character.js";
import { RpgError } from "../errors/rpg-error.js";
import { suggest } from "../errors/suggest.js";
import { stateOf } from "../parts/state.js";
import { quote } from "../text/wording.js";
import { type OwnStats, STATS, type Stat } from "../values/stat.js";
import { ambiguousDiceIn, diceIn, replaceDice } from "./dice-terms.js";

/** What a formula can read: a level; one character; a user and a target; or those two and what a rule is told. */
export type Scope = "level" | "character" | "pair" | "blow" | "guard";

const TOLD: Partial<Record<Scope, readonly string[]>> = {
  blow: ["power", "rate", "critical"],
  guard: ["damage"],
};
const BUILT_IN = [...STATS, "level", "health", "mana"];

const ofTarget = (name: string) => `target${name[0].toUpperCase()}${name.slice(1)}`;

function variablesOf(scope: Scope, ownStats: readonly string[]): string[] {
  if (scope === "level") return ["level"];
  const own = [...BUILT_IN, ...ownStats];
  return scope === "character" ? own : [...own, ...own.map(ofTarget), ...(TOLD[scope] ?? [])];
}

/** A content file cannot set the compiler's options, so a hint that names one is replaced. */
const ADVICE_FOR_OPTION: Readonly<Record<string, string>> = {
  decimalComma: "Write a decimal point.",
  notation: 'Write each operator between its operands, as in "strength * 2".',
};

/** Everything that is wrong with a formula, its dice apart, and shows without running it on a character. */
export function faultsOfFormula(text: string, scope: Scope, ownStats: readonly string[]): string[] {
  const ambiguous = ambiguousDiceIn(text).map(
    ({ dice, comparison }) =>
      `${quote(dice + comparison)} has two readings. Write "${dice} ${comparison}" to compare the total, or "{${dice}${comparison}}" to count the dice that pass.`,
  );
  let variables: readonly string[];
  try {
    // Numbers of the same length stand in for the dice, so that an error points at the right character.
    const compiled = formula(replaceDice(text, (dice) => "1".padEnd(dice.length)));
    variables = compiled.variables;
    if (variables.length === 0 && diceIn(text).length === 0) compiled();
  } catch (error) {
    if (!isRpnError(error)) throw error;
    const { token, offset, reason, hint = "", option } = error;
    const place = token && ` at ${quote(token)} (character ${offset + 1})`;
    const advice = option ? (ADVICE_FOR_OPTION[option] ?? "") : hint;
    return [`Bad formula ${quote(text)}${place}: ${reason} ${advice}`.trimEnd()];
  }
  const known = variablesOf(scope, ownStats);
  const anywhere = [...variablesOf("blow", ownStats), "damage"];
  const unknown = variables.filter((name) => !known.includes(name));
  return [...ambiguous, ...unknown.map((name) => faultOfName(name, known, anywhere))];
}

/** Other engines write `a.x` or `user.x` for the user's stat, and `b.x` or `target.x` for the target's. */
const OWNED = /^(?:a|user|(b|target))\.(.+)$/i;

function faultOfName(name: string, known: string[], anywhere: string[]): string {
  const [, target, stat] = OWNED.exec(name) ?? [];
  const meant = target ? ofTarget(stat) : (stat ?? name);
  // A name is matched against one character's stats only, as the other's would give a wrong value in silence.
  const choices = stat ? known.filter((each) => each.startsWith("target") === Boolean(target)) : known;
  if (choices.length === 0 || (anywhere.includes(meant) && !known.includes(meant))) {
    return `This formula cannot read ${quote(name)}. It can read ${known.join(", ")}.`;
  }
  return `Unknown stat ${quote(name)}.${suggest(meant, choices)}`;
}

const isRpnError = (error: unknown): error is RpnError => error instanceof Error && error.name === "RpnError";

/** What a rule is told besides the characters. */
type Told = Readonly<Partial<Record<"power" | "rate" | "damage", number>> & { critical?: boolean }>;

export type ContentFormula = (user: Character, target?: Character, told?: Told) => number;

type Reader = (user: Character, target: Character, told: Told | undefined) => number;

/**
 * Compiles a formula that has no faults. `what` names it in an error. A character that lacks one of the game's own
 * stats is taken to have its default.
 */
export function toFunction(source: number | string, what: string, ownStats: OwnStats): ContentFormula {
  if (typeof source === "number") return () => source;
  const readers = new Map<string, Reader>();
  // Each roll becomes a variable, under a name that no stat can have.
  const compiled = formula(
    replaceDice(source, (dice) => {
      const [name, cause] = [`_${readers.size}`, `The formula ${quote(source)} for the ${what} rolls dice`];
      readers.set(name, (user) => refereeFor(user, cause).roll(dice));
      return name;
    }),
  );
  const stats = compiled.variables.filter((name) => !readers.has(name));
  for (const name of stats) readers.set(name, readerOf(name, ownStats));

  return (user, target = user, told = undefined) => {
    const read = (name: string) => readers.get(name)?.(user, target, told);
    try {
      return compiled(read);
    } catch (error) {
      if (!isRpnError(error)) throw error;
      const given = stats.map((name) => `${name} is ${read(name)}`).join(" and ");
      const message = `The formula ${quote(source)} for the ${what} gives no finite number${given && ` when ${given}`}. ${error.reason}`;
      throw new RpgError("not-finite", message, { cause: error });
    }
  };
}

/** For a formula of `level` alone. */
export function toCurve(source: number | string, what: string): (level: number) => number {
  const compute = toFunction(source, what, {});
  return (level) => compute({ level } as Character);
}

function readerOf(name: string, ownStats: OwnStats): Reader {
  const stat = [...BUILT_IN, ...Object.keys(ownStats)].find(
    (one) => one === name || ofTarget(one) === name,
  ) as Stat | undefined;
  if (stat === undefined) return (_, __, told) => Number(told?.[name as keyof Told]);
  const read = BUILT_IN.includes(stat)
    ? (character: Character) => character[stat]
    : (character: Character) => stateOf(character).stats.values[stat] ?? ownStats[stat];
  return stat === name ? read : (_, target) => read(target);
}
