import { quote, RulesError } from "./rules-error.js";

/** The seven house rules and the two draw rules. */
export interface Rules {
  /** The dog outranks the wolf. Standard: false. */
  readonly dogOverWolf: boolean;
  /** The elephant takes a rat on land. Standard: false. */
  readonly elephantTakesRat: boolean;
  /** Rat takes rat across the shore, both ways. The elephant stays safe from the water. Standard: false. */
  readonly ratCapturesAcrossShore: boolean;
  /** When false, only an enemy rat blocks a jump. Standard: true. */
  readonly ownRatBlocksJump: boolean;
  /** When false, the tiger jumps along files only. Standard: true. */
  readonly tigerJumpsSideways: boolean;
  /** A piece on any trap can be taken by any enemy. Standard: false. */
  readonly ownTrapsWeaken: boolean;
  /** A player without a move draws, and does not lose. Standard: false. */
  readonly noMoveIsDraw: boolean;
  /** The third occurrence of a position is a draw. Standard: true. */
  readonly repetitionIsDraw: boolean;
  /** 200 plies without a capture are a draw. Standard: true. */
  readonly noCaptureIsDraw: boolean;
}

/**
 * The rules that differ from the standard ones. As text: a preset, rules to switch on, or `NAME=false`,
 * as in `"leiden ownTrapsWeaken repetitionIsDraw=false"`. The last word on a rule wins.
 */
export type RulesInput = { readonly [Name in keyof Rules]?: boolean | undefined } | string;

/** The occurrence of a position that draws, under `repetitionIsDraw`. */
export const REPETITION_LIMIT = 3;
/** The number of plies without a capture that draws, under `noCaptureIsDraw`. */
export const CAPTURE_CLOCK_LIMIT = 200;

const standard: Rules = /* @__PURE__ */ Object.freeze({
  dogOverWolf: false,
  elephantTakesRat: false,
  ratCapturesAcrossShore: false,
  ownRatBlocksJump: true,
  tigerJumpsSideways: true,
  ownTrapsWeaken: false,
  noMoveIsDraw: false,
  repetitionIsDraw: true,
  noCaptureIsDraw: true,
});

const leiden: Rules = /* @__PURE__ */ Object.freeze({
  ...standard,
  dogOverWolf: true,
  elephantTakesRat: true,
  ratCapturesAcrossShore: true,
  noMoveIsDraw: true,
});

/** The named sets of rules. Spread one to change it: `{ ...presets.leiden, ownTrapsWeaken: true }`. */
export const presets = /* @__PURE__ */ Object.freeze({ standard, leiden });

const NAMES = Object.keys(standard) as (keyof Rules)[];

/** Checks the rules that a caller gave, and fills in the others. */
export function resolveRules(input: RulesInput = standard): Rules {
  if (typeof input === "string") return parseRules(input);
  if (typeof input !== "object" || input === null || Symbol.iterator in input) {
    throw new RulesError("invalid-argument", `Expected a preset's name or rules, got ${quote(input)}.`);
  }
  const rules = { ...standard };
  for (const [name, value] of Object.entries(input)) {
    if (!Object.hasOwn(standard, name)) throw unknownRule(name);
    if (typeof value === "boolean") rules[name as keyof Rules] = value;
    else if (value !== undefined) throw notBoolean(name, value);
  }
  return Object.freeze(rules);
}

/** The shortest text that `resolveRules` reads as these rules. */
export function formatRules(rules: Rules): string {
  const spellings = Object.entries(presets).map(([preset, base]) => [
    preset,
    ...NAMES.filter((name) => rules[name] !== base[name]).map((name) =>
      rules[name] ? name : `${name}=false`,
    ),
  ]);
  return spellings.sort((a, b) => a.length - b.length)[0].join(" ");
}

function parseRules(text: string): Rules {
  const words = text.replace(/=\s+/g, "=").match(/[^\s,=]+(?:\s*=[^\s,]*)?|=/g) ?? [];
  const base = Object.entries(presets).find(([name]) => name === words[0]?.toLowerCase())?.[1];
  const rules = { ...(base ?? standard) };
  for (const word of base ? words.slice(1) : words) {
    const [, typed, value = "true"] = word.match(/^([^\s=]*)\s*(?:=(.*))?$/) ?? [];
    const name = NAMES.find((known) => known.toLowerCase() === typed.replaceAll("-", "").toLowerCase());
    if (name === undefined) throw unknownRule(typed);
    if (!/^(true|false)$/i.test(value)) throw notBoolean(name, value);
    rules[name] = value.toLowerCase() === "true";
  }
  return Object.freeze(rules);
}

function unknownRule(name: string): RulesError {
  const known = `A preset (${Object.keys(presets).join(" or ")}) may come first; the rules are ${NAMES.join(", ")}.`;
  return new RulesError("unknown-rule", `There is no rule ${quote(name)}. ${known}`);
}

function notBoolean(name: string, value: unknown): RulesError {
  return new RulesError("invalid-argument", `The rule ${name} is true or false, not ${quote(value)}.`);
}
