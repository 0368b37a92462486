import { requireChance, requireFunction, requireOptions, requireWhole } from "../checks.js";
import { seedText } from "../luck.js";
import type { Players } from "../players/play-out.js";
import type { BattleSetup } from "../setup.js";
import { type Interval, intervalOf } from "./interval.js";
import { MAX_BATTLES, Simulation } from "./simulation.js";

/** What to aim at, and where to look. */
export interface BalanceOptions extends Players {
  /** The heroes' wanted chance to win, above 0 and below 1. By default 0.5. */
  readonly chance?: number | undefined;
  /** The lowest and highest whole values to try. */
  readonly min: number;
  readonly max: number;
  /** Where to start. By default, halfway. */
  readonly from?: number | undefined;
  /** The most battles for one value: by default 4,000. One that is far from the answer gets far fewer. */
  readonly battles?: number | undefined;
  /** Every value is played with the same seeds, which come from this one. */
  readonly seed?: number | string | undefined;
  /** Called after each battle, with where its value stands so far. */
  readonly onProgress?: ((point: BalancePoint) => void) | undefined;
}

/** The heroes' chance at one value. */
export interface BalancePoint {
  readonly value: number;
  readonly heroesWin: number;
  /** With 95% confidence. */
  readonly interval: Interval;
  readonly battles: number;
}

/** The answer of {@link balanceBattle}. */
export interface Balance {
  /** Whether the wanted chance lies within the range's reach. If not, `best` is only the nearest that was seen. */
  readonly found: boolean;
  readonly best: BalancePoint;
  /** The two neighbouring values whose chances lie on either side of the wanted one, the lower first. Else empty. */
  readonly around: readonly BalancePoint[];
  /** Every value that was played, in order. */
  readonly tried: readonly BalancePoint[];
  readonly seed: string;
}

export const BALANCE_KEYS = [
  "chance",
  "min",
  "max",
  "from",
  "battles",
  "seed",
  "heroes",
  "foes",
  "onProgress",
] as const;
const DEFAULT_BATTLES = 4000;
const MAX_VALUE = 1e9;
/** A value is judged early only on strong evidence, since the search never comes back to it. */
const EARLY = { battles: 30, deviations: 3.5 };

/**
 * Finds the whole value of one number that gives the heroes a wanted chance. `setupAt` gives the battle for a value.
 * The chance is taken to move one way only as the value grows, either up or down.
 * @throws {@link BattleError} `invalid-argument`; what `setupAt` or {@link battleOdds} throws.
 */
export function balanceBattle(setupAt: (value: number) => BattleSetup, options: BalanceOptions): Balance {
  requireFunction(setupAt, "setupAt");
  const {
    chance = 0.5,
    battles = DEFAULT_BATTLES,
    heroes,
    foes,
    onProgress,
  } = requireOptions(options, "The options of balancing", BALANCE_KEYS);
  const min = requireWhole(options.min, "min", -MAX_VALUE, MAX_VALUE);
  const max = requireWhole(options.max, "max", min, MAX_VALUE);
  const from = requireWhole(options.from ?? Math.floor((min + max) / 2), "from", min, max);
  requireChance(chance, "chance");
  requireWhole(battles, "battles", 1, MAX_BATTLES);
  if (onProgress !== undefined) requireFunction(onProgress, "onProgress");
  const seed = seedText(options.seed);

  const simulations = new Map<number, Simulation>();
  /** Plays a value until `isEnough` says so, or it has had all its battles. */
  function measure(value: number, isEnough = (_: Simulation) => false): BalancePoint {
    const simulation = simulations.get(value) ?? new Simulation(setupAt(value), seed, { heroes, foes });
    simulations.set(value, simulation);
    while (simulation.battles < battles && !isEnough(simulation)) {
      simulation.playOne();
      onProgress?.(pointOf(value, simulation));
    }
    return pointOf(value, simulation);
  }
  const isClear = ({ results, battles }: Simulation) =>
    battles >= EARLY.battles && !holds(intervalOf(results.heroes, battles, EARLY.deviations), chance);
  const isAbove = (value: number) => measure(value, isClear).heroesWin >= chance;
  const tried = () =>
    [...simulations]
      .sort(([one], [other]) => one - other)
      .map(([value, simulation]) => pointOf(value, simulation));
  const nearest = (points: BalancePoint[]) =>
    points.reduce((best, one) =>
      Math.abs(one.heroesWin - chance) < Math.abs(best.heroesWin - chance) ? one : best,
    );

  const around = crossing(isAbove, from, min, max).map((value) => measure(value));
  const best = around.length > 0 ? nearest(around) : measure(nearest(tried()).value);
  const found = around.length > 0 || holds(best.interval, chance);
  return Object.freeze({ found, best, around: Object.freeze(around), tried: Object.freeze(tried()), seed });
}

/**
 * The two neighbours between which `isAbove` changes, or none. Which way to go is unknown, so it looks both ways by
 * ever longer steps, then halves the gap.
 */
function crossing(isAbove: (value: number) => boolean, from: number, min: number, max: number): number[] {
  const start = isAbove(from);
  const reached = [from, from];
  for (let step = Math.ceil(Math.abs(from) / 8) || 1; reached[0] > min || reached[1] < max; step *= 2) {
    for (const [way, next] of [Math.max(from - step, min), Math.min(from + step, max)].entries()) {
      if (isAbove(next) !== start) return narrowed((value) => isAbove(value) === start, reached[way], next);
      reached[way] = next;
    }
  }
  return [];
}

function narrowed(isLikeNear: (value: number) => boolean, start: number, end: number): number[] {
  let [near, far] = [start, end];
  while (Math.abs(far - near) > 1) {
    const middle = Math.floor((near + far) / 2);
    if (isLikeNear(middle)) near = middle;
    else far = middle;
  }
  return [Math.min(near, far), Math.max(near, far)];
}

const holds = ({ low, high }: Interval, chance: number) => low <= chance && chance <= high;

function pointOf(value: number, { results, battles }: Simulation): BalancePoint {
  return Object.freeze({
    value,
    heroesWin: results.heroes / battles,
    interval: intervalOf(results.heroes, battles),
    battles,
  });
}
