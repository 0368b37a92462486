import type { ContentOptions } from "@rpg/characters";
import { requireFunction, requireWhole } from "../checks.js";
import { seedText } from "../luck.js";
import type { Players } from "../players/play-out.js";
import { addUp, type Counts, countEnding, noCounts } from "./counts.js";
import { areTactics, type Course } from "./fight.js";
import type { Trial } from "./trial.js";

export const MAX_BATTLES = 10_000_000;

/** By tactics, this many take some milliseconds. Other players may take a second for one, and get one at a time. */
const RUNS_IN_A_BATCH = 100;

/** What every simulation takes. */
export interface SimulationOptions extends Players {
  /** The same seed gives the same result. Battle N of a simulation has the seed `SEED/N`, and can be watched. */
  readonly seed?: number | string | undefined;
  /** Called as the work goes on, with the share of it that is done, from 0 to 1. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

export const SIMULATION_KEYS = ["battles", "seed", "heroes", "foes", "onProgress"] as const;

/** What the simulations of one question share, so that they are compared under the same luck. */
export interface Conditions {
  readonly seed: string;
  readonly players: Players;
  /** Whether to keep each run's {@link Figures}. */
  readonly keepsFigures?: boolean;
}

export function conditionsOf(
  options: Omit<SimulationOptions, "onProgress"> & { onProgress?: unknown },
): Conditions {
  const { seed, heroes, foes, onProgress } = options;
  if (onProgress !== undefined) requireFunction(onProgress, "onProgress");
  return { seed: seedText(seed), players: { heroes, foes } };
}

export const requireBattles = (battles: number): number => requireWhole(battles, "battles", 1, MAX_BATTLES);

/** Run by run: 1 for a win and else 0, the rounds, and the share of the heroes' health that was left. */
export type Figures = Readonly<Record<"heroesWin" | "rounds" | "healthShare", number[]>>;

/** Some of a simulation's runs: from the `first`, counted from 1, to the `last`. */
export interface Batch {
  readonly simulation: Simulation;
  readonly first: number;
  readonly last: number;
}

export interface BatchResult {
  readonly counts: Counts;
  readonly figures: Figures;
}

const noFigures = (): Figures => ({ heroesWin: [], rounds: [], healthShare: [] });

/**
 * Plays one course again and again, and keeps count. Sums of fractions depend on their order. So runs are always summed
 * by batch, and batches in order, which gives the same figures whatever thread played each.
 */
export class Simulation {
  readonly counts: Counts;
  readonly figures = noFigures();

  /** `origin` is what another thread needs in order to make the same simulation. */
  constructor(
    private readonly course: Course,
    readonly conditions: Conditions,
    readonly origin?: { readonly content: ContentOptions; readonly trial: Trial },
  ) {
    this.counts = noCounts(course.stages);
  }

  /** Those that would bring it up to `runs`. */
  *batchesUpTo(runs: number): Generator<Batch> {
    const size = areTactics(this.conditions.players) ? RUNS_IN_A_BATCH : 1;
    for (let first = this.counts.runs + 1; first <= runs; first += size)
      yield { simulation: this, first, last: Math.min(first + size - 1, runs) };
  }

  /** Run N has the seed `SEED/N`, whatever the course. Nothing is counted here until it is given to `add`. */
  play(first: number, last: number): BatchResult {
    const { seed, keepsFigures } = this.conditions;
    const [counts, figures] = [noCounts(this.course.stages), noFigures()];
    for (let run = first; run <= last; run++) {
      const { ending, rounds, health } = this.course.play(seedText(`${seed}/${run}`), counts.stages);
      countEnding(counts, ending, rounds);
      if (!keepsFigures) continue;
      figures.heroesWin.push(Number(ending === "heroes"));
      figures.rounds.push(rounds);
      figures.healthShare.push(health);
    }
    return { counts, figures };
  }

  add({ counts, figures }: BatchResult): void {
    addUp(this.counts, counts);
    for (const key of Object.keys(figures) as (keyof Figures)[]) this.figures[key].push(...figures[key]);
  }
}
