import { type Dice, loadDice, type RandomSource, seededRandom } from "@arena/dice";
import type { DiceTerm, Luck } from "@rpg/characters/internal";
import { invalid, requireAtMost } from "./checks.js";

export const MAX_SEED_LENGTH = 1000;

/** Luck that a seed repeats, on every platform. The seed and the count of draws are all that a save needs of it. */
export class SeededLuck implements Luck {
  #next: RandomSource | undefined;
  readonly #random = () => this.random();

  readonly seed: string;
  draws: number;

  constructor({ seed, draws }: { seed: string; draws: number }) {
    this.seed = seed;
    this.draws = draws;
  }

  /** From 0 up to, but not including, 1. */
  random(): number {
    this.#next ??= this.#resume();
    this.draws++;
    return this.#next();
  }

  roll(term: DiceTerm): number {
    return diceOf(term).rollTotal(this.#random);
  }

  happens(chance: number): boolean {
    return chance >= 1 || (chance > 0 && this.random() < chance);
  }

  pick(count: number): number {
    return Math.floor(this.random() * count);
  }

  toJSON(): { seed: string; draws: number } {
    return { seed: this.seed, draws: this.draws };
  }

  #resume(): RandomSource {
    const next = seededRandom(this.seed);
    for (let drawn = 0; drawn < this.draws; drawn++) next();
    return next;
  }
}

/** The rules' first draw seeds the players. */
export function luckFrom(seed: string): Record<"rules" | "players", { seed: string; draws: number }> {
  return { rules: { seed, draws: 1 }, players: { seed: String(seededRandom(seed)()), draws: 0 } };
}

/** `7` and `"7"` are the same seed. Without one, a new one is drawn. */
export function seedText(seed: number | string = Math.floor(Math.random() * 1e15)): string {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw invalid("A seed", "a finite number or a text", seed);
  requireAtMost(String(seed).length, MAX_SEED_LENGTH, "characters in a seed");
  return String(seed);
}

/** The dice of a content's formulas, each read once. They go when the content does. */
const diceByTerm = new WeakMap<DiceTerm, Dice>();

export function diceOf(term: DiceTerm): Dice {
  return diceByTerm.get(term) ?? (diceByTerm.set(term, readDice(term.notation)).get(term) as Dice);
}

/** In a formula, braces mark any notation, where dice take them for a group of one. */
export function readDice(notation: string, read: (text: string) => Dice = loadDice): Dice {
  return read(/^\{[^{},]*\}$/.test(notation) ? notation.slice(1, -1) : notation);
}
