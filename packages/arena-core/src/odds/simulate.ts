import { ArenaError } from "../arena-error.js";
import { grouped, requireNumber, requireWhole } from "../checks.js";
import { type BySide, blowsOf, both, requireDuel } from "../duel.js";
import type { Fighter } from "../fighter.js";
import { admit, pacesOf, requireShort } from "../gauge.js";
import { type RandomOptions, randomFrom } from "../random.js";
import { type ConfidenceInterval, deviationsFor, wilsonInterval } from "./interval.js";
import { type OddsOptions, readOptions } from "./options.js";
import type { DuelSummary } from "./race.js";
import { rehearse, type Tally } from "./rehearsal.js";

/** How much to simulate. A seed repeats within one version of the package; `random` only draws a seed. */
export interface SimulationOptions extends OddsOptions, RandomOptions {
  /** How many duels to play. With neither this nor `precision`, 10,000. */
  readonly duels?: number | undefined;
  /** Plays until the interval reaches no further than this from its middle: 0.01 is one percentage point. */
  readonly precision?: number | undefined;
  /** How often the interval holds the true chance, from 0.5 to 0.999999. 0.95 by default. */
  readonly confidence?: number | undefined;
}

/** What was observed: the chances are shares of the duels played. */
export interface SimulationResult extends DuelSummary {
  readonly duels: number;
  readonly confidence: number;
  /** The confidence interval of each fighter's chance to win. */
  readonly interval: BySide<ConfidenceInterval>;
}

const DEFAULT_DUELS = 10_000;
const MAX_TOTAL_ROUNDS = 5e9;
/** Duels between two looks at the precision. */
const BATCH = 500;

/**
 * Plays many duels from the fighters' current hit points, without wounding them. Unlike `duelOdds`, it takes
 * any number of hit points.
 * @throws {@link ArenaError} `unarmed-fighter`, `dead-fighter`, `stalemate`, `invalid-argument`;
 * `limit-exceeded`, before any work.
 */
export function simulate(
  fighter1: Fighter,
  fighter2: Fighter,
  options: SimulationOptions = {},
): SimulationResult {
  const { starter, onProgress } = readOptions(options, [
    "duels",
    "precision",
    "confidence",
    "seed",
    "random",
  ]);
  const { precision, confidence = 0.95 } = options;
  const deviations = deviationsFor(requireNumber(confidence, "The confidence", 0.5, 0.999999));
  const maxDuels = mostDuels(options, deviations);
  const random = randomFrom(options);
  const duel = requireDuel(fighter1, fighter2);
  admit((gauge) => {
    const rounds = Math.max(2, requireShort(duel, pacesOf(duel, gauge), gauge));
    if (maxDuels * rounds <= MAX_TOTAL_ROUNDS * gauge.leeway) return;
    const limit = `more than ${grouped(MAX_TOTAL_ROUNDS)} rounds in all, the limit`;
    throw new ArenaError("limit-exceeded", `${grouped(maxDuels)} duels would take ${limit}.`);
  });

  const playUpTo = rehearse(duel, blowsOf(duel), starter, random);
  const isPrecise = ({ low, high }: ConfidenceInterval) =>
    precision !== undefined && high - low <= 2 * precision;
  let tally: Tally = { duels: 0, wins: 0, rounds: 0 };
  do {
    tally = playUpTo(Math.min(tally.duels + BATCH, maxDuels));
    onProgress(tally.duels / maxDuels);
  } while (tally.duels < maxDuels && !isPrecise(wilsonInterval(tally.wins, tally.duels, deviations)));

  const { duels, wins, rounds } = tally;
  return Object.freeze({
    fighter1Wins: wins / duels,
    fighter2Wins: (duels - wins) / duels,
    expectedRounds: rounds / duels,
    duels,
    confidence,
    interval: both((side) => wilsonInterval(side === "fighter1" ? wins : duels - wins, duels, deviations)),
  });
}

function mostDuels({ duels, precision }: SimulationOptions, deviations: number): number {
  if (precision === undefined)
    return duels === undefined ? DEFAULT_DUELS : requireWhole(duels, "The number of duels", 1);
  if (duels !== undefined)
    throw new ArenaError("invalid-argument", "Give a number of duels or a precision, not both.");
  // An even duel has the widest interval.
  return Math.ceil((deviations / (2 * requireNumber(precision, "The precision", 0.000001, 0.5))) ** 2);
}
