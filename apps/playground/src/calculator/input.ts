import type { Fields } from "../links/fields.js";

/** What a link to a calculation holds. */
export const CALCULATOR_SCHEMA = {
  text: "text",
  notation: ["postfix", "infix"],
  variables: "text",
  numbers: ["exact", "float"],
} as const;

/** The page's input. */
export type CalculatorInput = Fields<typeof CALCULATOR_SCHEMA>;

const plain = { notation: "postfix", variables: "", numbers: "exact" } as const;

/** Inputs to try, by title. A first visit shows the first. */
export const EXAMPLES: readonly (readonly [title: string, input: CalculatorInput])[] = [
  ["Damage", { ...plain, text: "1 strength 0.1 * level 3 / + max", variables: "strength = 12, level = 1" }],
  ["Tenths", { ...plain, text: "0.1 + 0.2", notation: "infix" }],
  ["Big numbers", { ...plain, text: "2 127 ^ 1 -" }],
  ["Definition", { ...plain, text: ": square dup * ; 3 square 4 square + sqrt" }],
  ["Mistake", { ...plain, text: "10 / (level - 1)", notation: "infix", variables: "level = 1" }],
];
