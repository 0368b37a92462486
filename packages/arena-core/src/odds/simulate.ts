import { seededRandom } from "@arena/dice";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { ArenaError } from "../arena-error.js";
import { requireNumber, requireWhole } from "../checks.js";
import { attacksOf, type BySide, both, requireEnding, strikerAfter } from "../duel.js";
import type { Fighter } from "../fighter.js";
import { draw, type RandomOptions, randomnessFrom } from "../random.js";
import { BlowSampler } from "./blow-sampler.js";
import { blowsOf, requireDuellists } from "./duellists.js";
import type { DuelSummary } from "./exact-duel.js";
import { type ConfidenceInterval, deviationsFor, wilsonInterval } from "./interval.js";
import { MAX_STEPS, requireUsualTurns, WorkLimit } from "./limits.js";
import { type OddsOptions, readOptions } from "./options.js";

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

interface Player {
  readonly hitPoints: number;
  readonly attacks: number;
  readonly blow: BlowSampler;
}

const DEFAULT_DUELS = 10_000;
/** Duels between two looks at the precision. */
const BATCH = 500;

/**
 * Plays many duels from the fighters' current hit points, without wounding them. Unlike `duelOdds`, it takes
 * any number of hit points.
 * @throws {@link ArenaError} `unarmed-fighter`, `dead-fighter`, `stalemate`, `unsupported-override`,
 * `invalid-argument`, `limit-exceeded`.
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
  const generator = generatorFor(options);
  const duel = requireEnding(requireDuellists(fighter1, fighter2));
  const blows = blowsOf(duel);
  const limit = new WorkLimit(
    MAX_STEPS,
    "The simulation is too large",
    "Ask for fewer duels, or for less precision",
  );
  const cycle = attacksOf(duel.fighter1) + attacksOf(duel.fighter2);
  limit.count(maxDuels * cycle * requireUsualTurns(duel, blows));

  const { fighter1: player1, fighter2: player2 } = both(
    (side): Player => ({
      hitPoints: duel[side].hitPoints,
      attacks: attacksOf(duel[side]),
      blow: new BlowSampler(blows[side], generator),
    }),
  );
  const isPrecise = ({ low, high }: ConfidenceInterval) =>
    precision !== undefined && high - low <= 2 * precision;
  let [duels, wins, rounds] = [0, 0, 0];
  do {
    for (const goal = Math.min(duels + BATCH, maxDuels); duels < goal; duels++) {
      // The coin is the sign of a random integer.
      const starts1 = starter === "coin" ? generator.next() < 0 : starter === "fighter1";
      const length = starts1 ? drawLength(player1, player2) : drawLength(player2, player1);
      wins += Number(strikerAfter(length - 1, duel, starts1 ? "fighter1" : "fighter2") === "fighter1");
      rounds += length;
    }
    onProgress(duels / maxDuels);
  } while (duels < maxDuels && !isPrecise(wilsonInterval(wins, duels, deviations)));

  return Object.freeze({
    fighter1Wins: wins / duels,
    fighter2Wins: (duels - wins) / duels,
    expectedRounds: rounds / duels,
    duels,
    confidence,
    interval: both((side) => wilsonInterval(side === "fighter1" ? wins : duels - wins, duels, deviations)),
  });
}

/** Draws blows in turn until one kills, and gives their number. */
function drawLength(first: Player, second: Player): number {
  let firstLeft = first.hitPoints;
  let secondLeft = second.hitPoints;
  for (let rounds = 0; ; ) {
    for (let blow = 0; blow < first.attacks; blow++) {
      rounds++;
      secondLeft -= first.blow.draw();
      if (secondLeft <= 0) return rounds;
    }
    for (let blow = 0; blow < second.attacks; blow++) {
      rounds++;
      firstLeft -= second.blow.draw();
      if (firstLeft <= 0) return rounds;
    }
  }
}

/** The caller's generator only draws a seed, so that a poor one can neither skew the duels nor keep one going. */
function generatorFor(options: RandomOptions) {
  const { random } = randomnessFrom(options);
  const seeded = seededRandom(Array.from({ length: 4 }, () => draw(random)).join());
  // Odd words, since a state of zeros would give nothing but zeros.
  return xoroshiro128plusFromState(Array.from({ length: 4 }, () => (seeded() * 2 ** 32) | 1));
}

function mostDuels({ duels, precision }: SimulationOptions, deviations: number): number {
  if (precision === undefined)
    return duels === undefined ? DEFAULT_DUELS : requireWhole(duels, "The number of duels", 1);
  if (duels !== undefined)
    throw new ArenaError("invalid-argument", "Give a number of duels or a precision, not both.");
  // An even duel has the widest interval.
  return Math.ceil((deviations / (2 * requireNumber(precision, "The precision", 0.000001, 0.5))) ** 2);
}
