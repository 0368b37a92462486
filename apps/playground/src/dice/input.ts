import { dice, loadDice } from "@arena/dice";
import { attempt } from "../attempt.js";
import { inputKind } from "../documents/kind.js";
import { EARLIER, type Fields, type Schema } from "../links/fields.js";

const FIELDS = {
  rolls: "text",
  view: ["exactly", "atLeast", "atMost"],
  target: "text",
  seed: "text",
} as const;

/**
 * What a link to dice holds. `rolls` has a roll a line, which in version 1 may be a slip that `dice` refuses.
 * `throw` counts the presses of Roll from 1. It is `apart` for the faces of a version 1 link, where each roll had a seed of its own.
 */
export const DICE_SCHEMA = {
  ...FIELDS,
  throw: "text",
  [EARLIER]: [
    {
      schema: FIELDS,
      upgrade: (fields) => ({
        throw: "apart",
        ...fields,
        rolls: fields.rolls.replace(/[^\r\n]+/g, withoutSlip),
      }),
    },
  ],
} as const satisfies Schema;

/** The same dice in a form that `dice` reads, with what was written as their label. */
function withoutSlip(text: string): string {
  const { value: stored } = attempt(() => loadDice(text));
  return stored && attempt(() => dice(text)).problem ? `${stored.notation} # was ${text}` : text;
}

/** The page's input. */
export type DiceInput = Fields<typeof DICE_SCHEMA>;

/** Which chance of a total is asked for. */
export type View = DiceInput["view"];

/** The names of the rolls, and so the most that there can be. */
export const LETTERS = ["A", "B", "C", "D", "E", "F"];

/** Rolls to compare, and a question about them. */
type Example = Omit<DiceInput, "seed" | "throw">;

/** What a first visit shows. */
export const DICE_EXAMPLE: DiceInput = {
  rolls: "4d6kh3\n3d6r1\n3d6!",
  view: "exactly",
  target: "14",
  seed: "3",
  throw: "1",
};

/** The page's documents. */
export const DICE_SETS = inputKind({
  path: "dice",
  noun: "dice set",
  schema: DICE_SCHEMA,
  example: DICE_EXAMPLE,
  describe: ({ rolls }) => splitRolls(rolls).filter(Boolean).join(", "),
});

/** Questions from real games. */
export const EXAMPLES: readonly (readonly [title: string, Example])[] = [
  ["Ability scores", { rolls: DICE_EXAMPLE.rolls, view: "exactly", target: DICE_EXAMPLE.target }],
  [
    "Advantage",
    { rolls: "1d20+5\n2d20kh1+5 # advantage\n2d20kl1+5 # disadvantage", view: "atLeast", target: "15" },
  ],
  [
    "Weapons",
    { rolls: "1d12+4 # greataxe\n2d6+4 # greatsword\n2d6ro<3+4 # with rerolls", view: "exactly", target: "" },
  ],
  ["Wild die", { rolls: "{1d4!, 1d6!}kh1\n{1d8!, 1d6!}kh1\n{1d12!, 1d6!}kh1", view: "atLeast", target: "4" }],
  ["Pools", { rolls: "4d10>=6f=1\n6d10>=6f=1\n8d10>=8f=1", view: "atLeast", target: "2" }],
  ["Fate", { rolls: "4dF+2\n1d6-1d6+2", view: "exactly", target: "3" }],
];

/** The text of each roll. One that is blank keeps its place. */
export const splitRolls = (rolls: string): string[] => rolls.split(/\r\n?|\n/);

/** The number to reach, or `undefined` for a blank. Throws for anything else. */
export function readTarget(text: string): number | undefined {
  const written = text.trim().replace("−", "-");
  if (written === "") return undefined;
  if (/^[+-]?\d{1,16}(\.\d*)?$/.test(written)) return Number(written);
  throw new Error("The target must be a number, such as 15, -1 or 2.5.");
}
