import { BattleError } from "../battle-error.js";
import { requireAtMost, requireChance, requireOptions } from "../checks.js";
import { battleCourse, type SetupSource } from "../odds/battle-course.js";
import { type BattleCounts, type CombatantCounts, type Endings, meansOf } from "../odds/counts.js";
import { type ConfidenceInterval, chanceInterval, intervalOf, meanRounds } from "../odds/interval.js";
import {
  conditionsOf,
  MAX_BATTLES,
  requireBattles,
  SIMULATION_KEYS,
  Simulation,
  type SimulationOptions,
} from "../odds/simulation.js";
import { playUpTo, progressOf, runHere, type Study } from "../odds/study.js";
import type { Side } from "../state.js";

/** How many battles to play, and who plays them. */
export interface OddsOptions extends SimulationOptions {
  /** From 1 to ten million. By default 10,000. Of a journey, this many are played whole. */
  readonly battles?: number | undefined;
  /** In place of `battles`: play until the interval reaches no further than this on either side of its middle. */
  readonly precision?: number | undefined;
}

/** How one combatant fares. Amounts and uses are means over all the battles, those that it never joined included. */
export interface CombatantOdds {
  readonly name: string;
  readonly side: Side;
  /** The share of the battles in which it falls at least once. */
  readonly falls: number;
  /** Its damage to others, in full, that of its poisons included. */
  readonly dealt: number;
  readonly taken: number;
  /** The health that it gives back, to anyone. */
  readonly healed: number;
  /** As the battle ends, before any reward. It is 0 in a battle that leaves it fallen. */
  readonly healthLeft: number;
  /** The same for its `mana`, and for each of the game's own resources. */
  readonly resourcesLeft: Readonly<Record<string, number>>;
  /**
   * By the name of an ability or a consumable, or `attack`, `guard` or `flee`. The most used comes first. One whose name
   * is taken is listed as `guard (ability)` or `flee (item)`.
   */
  readonly uses: Readonly<Record<string, number>>;
}

/** How many battles, or many journeys, ended. The four chances add up to 1. */
export interface Odds {
  readonly heroesWin: number;
  /** Where `heroesWin` lies, with 95% confidence. */
  readonly interval: ConfidenceInterval;
  readonly foesWin: number;
  readonly draw: number;
  readonly fled: number;
  readonly expectedRounds: number;
  /** The share of them that last each number of rounds, by that number. */
  readonly rounds: readonly number[];
  /** How many were played. */
  readonly battles: number;
  readonly seed: string;
}

/** What many battles came to. */
export interface BattleOdds extends Odds {
  /** The heroes, then the foes, in the order in which they came. */
  readonly combatants: readonly CombatantOdds[];
}

export const ODDS_KEYS = [...SIMULATION_KEYS, "precision"] as const;
const DEFAULT_BATTLES = 10_000;

/**
 * Estimates a battle's odds by playing it many times, with the code of a real battle. Given a setup, it plays on copies
 * and leaves the characters untouched. Given a function, it plays on what each call makes, which suits any class and
 * any listener.
 * @throws {@link BattleError} `invalid-argument`, also for a setup that `copyParty` refuses; `limit-exceeded`; what a
 * battle throws.
 */
export function battleOdds(setup: SetupSource, options: OddsOptions = {}): BattleOdds {
  const conditions = conditionsOf(requireOptions(options, "The options of battleOdds", ODDS_KEYS));
  const simulation = new Simulation(battleCourse(setup, conditions.players), conditions);
  runHere(playEnough([simulation], options));
  return battleOddsOf(simulation.counts.stages[0].battle, conditions.seed);
}

/** Plays each simulation for its `battles`, or to its `precision`. */
export function* playEnough(
  simulations: readonly Simulation[],
  { battles, precision, onProgress }: OddsOptions,
): Study<void> {
  if (precision === undefined) {
    const wanted = requireBattles(battles ?? DEFAULT_BATTLES);
    yield playUpTo(
      simulations,
      () => wanted,
      progressOf(simulations, ({ counts }) => counts.runs / wanted, onProgress),
    );
    return;
  }
  if (battles !== undefined)
    throw new BattleError("invalid-argument", "Give battles or precision, not both.");
  // An even battle is the hardest to pin down, and takes about this many.
  const most = 1 / requireChance(precision, "precision") ** 2;
  requireAtMost(most, MAX_BATTLES, `battles for a precision of ${precision}`);

  const shareDone = (wins: number, runs: number) => {
    const { low, high } = intervalOf(wins, runs);
    return runs === 0 ? 0 : ((2 * precision) / (high - low)) ** 2;
  };
  const shareOf = ({ counts }: Simulation) => shareDone(counts.endings.heroes, counts.runs);
  /** The first count that could be enough, were all the further runs won or all lost. So none is played in vain. */
  const soonestEnd = ({ counts: { endings, runs } }: Simulation) => {
    let end = runs;
    while (shareDone(endings.heroes, end) < 1 && shareDone(endings.heroes + end - runs, end) < 1) end++;
    return end;
  };
  while (simulations.some((simulation) => shareOf(simulation) < 1))
    yield playUpTo(simulations, soonestEnd, progressOf(simulations, shareOf, onProgress));
}

export function oddsOf(counts: Endings, seed: string): Odds {
  const { runs, endings, lengths } = counts;
  const rounds: number[] = [];
  for (const [length, count] of lengths) rounds[length] = count / runs;
  return {
    heroesWin: endings.heroes / runs,
    interval: chanceInterval(counts),
    foesWin: endings.foes / runs,
    draw: endings.draw / runs,
    fled: endings.fled / runs,
    expectedRounds: meanRounds(counts),
    rounds: Object.freeze(Array.from(rounds, (share = 0) => share)),
    battles: runs,
    seed,
  };
}

export function battleOddsOf(counts: BattleCounts, seed: string): BattleOdds {
  const all = Array.from(counts.combatants.values(), (one) => combatantOddsOf(one, counts.runs));
  const combatants = ["heroes", "foes"].flatMap((side) => all.filter((one) => one.side === side));
  return Object.freeze({ ...oddsOf(counts, seed), combatants: Object.freeze(combatants) });
}

function combatantOddsOf(counts: CombatantCounts, battles: number): CombatantOdds {
  const { name, side, falls, dealt, taken, healed, health, resources } = counts;
  return Object.freeze({
    name,
    side,
    falls: falls / battles,
    dealt: dealt / battles,
    taken: taken / battles,
    healed: healed / battles,
    healthLeft: health / battles,
    resourcesLeft: meansOf(resources, battles),
    uses: meansOf(usesOf(counts), battles),
  });
}

function usesOf({ attack, guard, flee, abilities, consumables }: CombatantCounts): [string, number][] {
  const uses = new Map(Object.entries({ attack, guard, flee }));
  for (const [name, count] of abilities) uses.set(uses.has(name) ? `${name} (ability)` : name, count);
  for (const [name, count] of consumables) uses.set(uses.has(name) ? `${name} (item)` : name, count);
  return [...uses].filter(([, count]) => count > 0).sort(([, one], [, other]) => other - one);
}
