import { ArenaError } from "../arena-error.js";
import { requireFields, requireList, show } from "../checks.js";
import type { Duellist } from "../duel.js";
import type { Fighter } from "../fighter.js";
import { uncertain } from "./chance.js";
import { requireDuellist } from "./duellists.js";
import { readProgress } from "./options.js";
import { playRoundRobin } from "./round-robin.js";

/** How to follow the work on a table. */
export interface OddsTableOptions {
  /** Called after each pairing with the share of them that is done, up to 1. Throw from it to give up. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** A fighter's place in a table. */
export interface TableStanding {
  /** From 1. Fighters with the same mean chance share a rank. */
  readonly rank: number;
  readonly name: string;
  /** The chance to beat another of the fighters, picked at random. */
  readonly meanChance: number;
}

/** Every pairing's odds. Rows and columns follow the ranking; the diagonal is `undefined`. */
export interface OddsTable {
  /** The strongest first, and equals by name. */
  readonly ranking: readonly TableStanding[];
  /**
   * `[row][column]` is the chance that the row's fighter wins. Where neither can hurt the other, both have 0.
   */
  readonly chances: readonly (readonly (number | undefined)[])[];
  /** `[row][column]` is the mean length of their duel, or `Infinity` where neither can hurt the other. */
  readonly expectedRounds: readonly (readonly (number | undefined)[])[];
}

const MAX_FIGHTERS = 500;

/** Mean chances this close, relative to their size, differ only by rounding. */
const ROUNDING = 1e-12;

/**
 * Computes the exact odds of every pairing of 2 to 500 fighters, with a coin toss for the starter, and ranks
 * them. Their names must differ; their order makes no difference. Much faster than `duelOdds` on each pair.
 * @throws {@link ArenaError} `duplicate-name`, `unarmed-fighter`, `dead-fighter`, `unsupported-override`,
 * `invalid-argument`, `limit-exceeded`.
 */
export function oddsTable(fighters: readonly Fighter[], options: OddsTableOptions = {}): OddsTable {
  requireFields(options, "The options", ["onProgress"]);
  const onProgress = readProgress(options);
  const entrants = requireEntrants(fighters);
  const { chances, expectedRounds } = playRoundRobin(entrants, onProgress);

  const means = chances.map(meanOf);
  const ranks = means.map((own) => 1 + means.filter((other) => other * (1 - ROUNDING) > own).length);
  const order = entrants.map((_, index) => index).sort((one, other) => ranks[one] - ranks[other]);
  const ranked = <Value>(of: (index: number) => Value) => Object.freeze(order.map(of));
  const matrix = (values: readonly Float64Array[]) =>
    ranked((row) => ranked((column) => (row === column ? undefined : values[row][column])));
  return Object.freeze({
    ranking: ranked((row) =>
      Object.freeze({ rank: ranks[row], name: entrants[row].name, meanChance: means[row] }),
    ),
    chances: matrix(chances),
    expectedRounds: matrix(expectedRounds),
  });
}

/** Gives the fighters sorted by name, in the same order in every locale. */
function requireEntrants(fighters: readonly Fighter[]): Duellist[] {
  const entrants = requireList(fighters, "The list of fighters", MAX_FIGHTERS)
    .map((fighter, index) => requireDuellist(fighter as Fighter, `Fighter ${index + 1}`))
    .sort((one, other) => Number(one.name > other.name) - Number(one.name < other.name));
  if (entrants.length < 2) throw new ArenaError("invalid-argument", "A table needs at least two fighters.");
  const repeated = entrants.find(({ name }, index) => name === entrants[index + 1]?.name);
  if (repeated) throw new ArenaError("duplicate-name", `Two fighters are named ${show(repeated.name)}.`);
  return entrants;
}

function meanOf(row: Float64Array, own: number): number {
  // Sorted, so that not even the last digit depends on the fighters' names.
  const chances = row.filter((_, other) => other !== own).sort();
  const mean = chances.reduce((total, chance) => total + chance, 0) / chances.length;
  return chances.every((chance) => chance === chances[0]) ? chances[0] : uncertain(mean);
}
