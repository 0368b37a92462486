import type { EncounterMember } from "./encounter.js";

/** The ranges that a designer means an encounter or a journey to stay in. Each is `[low, high]`, both included. */
export interface Expectations {
  /** The heroes' chance to win the encounter, or to finish the journey. */
  readonly heroesWin?: readonly [low: number, high: number] | undefined;
  /** The mean number of rounds. A journey's are those of all its battles together. */
  readonly rounds?: readonly [low: number, high: number] | undefined;
}

/** A halt between two encounters of a journey. */
export interface Rest {
  /** The share of its maximum health that each hero regains, from 0 to 1. */
  readonly rest: number;
  /** The same for mana. By default, as much as `rest`. */
  readonly mana?: number | undefined;
  /** Whether the fallen get up and rest too. By default `false`. */
  readonly revives?: boolean | undefined;
  /** The names of the effects that it ends. */
  readonly cures?: readonly string[] | undefined;
}

/**
 * Encounters that one party fights in a row, for `@rpg/battle` to simulate. Whoever joins a battle stays behind after it. The
 * first battle of journey N has the seed `SEED/N`, the second `SEED/N/2`, and so on.
 */
export interface Journey {
  readonly name: string;
  /** They take the place of each encounter's own. By default, those of the first. */
  readonly heroes?: readonly EncounterMember[] | undefined;
  /** What they set out with. By default, the bag of the first encounter. */
  readonly bag?: Readonly<Record<string, number>> | undefined;
  /** The names of encounters, and the rests between them. */
  readonly encounters: readonly (string | Rest)[];
  readonly expect?: Expectations | undefined;
  readonly description?: string | undefined;
  readonly data?: unknown;
}
