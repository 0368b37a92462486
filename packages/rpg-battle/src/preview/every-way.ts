import type { DiceTerm, Luck } from "@rpg/characters/internal";
import { diceOf } from "../luck.js";

interface Fork {
  readonly ways: readonly { readonly total: number; readonly chance: number }[];
  taken: number;
}

/** Luck that goes every way in turn: work is run again and again, and its last fork moves on as an odometer's wheel does. */
export class EveryWay implements Luck {
  readonly #forks: Fork[] = [];
  #depth = 0;

  /** That luck goes the way that it has just gone. */
  get chance(): number {
    return this.#forks.reduce((chance, { ways, taken }) => chance * ways[taken].chance, 1);
  }

  /** How many ways the forks that it has just met can go. */
  get breadth(): number {
    return this.#forks.reduce((count, { ways }) => count * ways.length, 1);
  }

  /** Gives `false` once it has gone every way. */
  moveOn(): boolean {
    this.#depth = 0;
    for (let last = this.#forks.at(-1); last; last = this.#forks.at(-1)) {
      if (++last.taken < last.ways.length) return true;
      this.#forks.pop();
    }
    return false;
  }

  roll(term: DiceTerm): number {
    return this.#fork(() => diceOf(term).chances());
  }

  happens(chance: number): boolean {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const ways = () => [
      { total: 1, chance },
      { total: 0, chance: 1 - chance },
    ];
    return this.#fork(ways) === 1;
  }

  pick(count: number): number {
    return this.#fork(() => Array.from({ length: count }, (_, total) => ({ total, chance: 1 / count })));
  }

  #fork(ways: () => Fork["ways"]): number {
    this.#forks[this.#depth] ??= { ways: ways(), taken: 0 };
    const fork = this.#forks[this.#depth++];
    return fork.ways[fork.taken].total;
  }
}
