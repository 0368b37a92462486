import { type Dice, dice, type RandomSource, seededRandom } from "@arena/dice";
import { invalid, requireAtMost } from "./checks.js";

/** Where chance comes from. */
export interface Luck {
  roll(dice: Dice): number;
  /** A chance of 1 or more is certain, and one of 0 or less never comes about. */
  happens(chance: number): boolean;
}

export const MAX_SEED_LENGTH = 1000;

/** Luck that a seed repeats, on every platform. The seed and the count of draws are all that a save needs of it. */
export class SeededLuck implements Luck {
  #next: RandomSource | undefined;
  readonly #random = () => this.random();

  constructor(
    readonly seed: string,
    public draws = 0,
  ) {}

  /** From 0 up to, but not including, 1. */
  random(): number {
    this.#next ??= this.#resume();
    this.draws++;
    return this.#next();
  }

  roll(rolled: Dice): number {
    return rolled.rollTotal(this.#random);
  }

  happens(chance: number): boolean {
    return chance >= 1 || (chance > 0 && this.random() < chance);
  }

  copy(): SeededLuck {
    return new SeededLuck(this.seed, this.draws);
  }

  #resume(): RandomSource {
    const next = seededRandom(this.seed);
    for (let drawn = 0; drawn < this.draws; drawn++) next();
    return next;
  }
}

/** `7` and `"7"` are the same seed. Without one, a new one is drawn. */
export function seedText(seed: number | string = Math.floor(Math.random() * 1e15)): string {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw invalid("A seed", "a finite number or a text", seed);
  requireAtMost(String(seed).length, MAX_SEED_LENGTH, "characters in a seed");
  return String(seed);
}

/** The dice of a content's formulas, each read once. They go when the content does. */
const diceByContent = new WeakMap<object, Map<string, Dice>>();

export function diceReaderFor(content: object): (notation: string) => Dice {
  const read = diceByContent.get(content) ?? new Map<string, Dice>();
  diceByContent.set(content, read);
  return (notation) => read.get(notation) ?? (read.set(notation, readDice(notation)).get(notation) as Dice);
}

/** In a formula, braces mark any notation, where dice take them for a group of one. */
export function readDice(notation: string): Dice {
  return dice(/^\{[^{},]*\}$/.test(notation) ? notation.slice(1, -1) : notation);
}
