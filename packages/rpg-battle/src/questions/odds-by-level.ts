import type { Character, ContentOptions } from "@rpg/characters";
import { invalid, requireAtMost, requireOptions, requireWhole } from "../checks.js";
import { setUp } from "../encounter.js";
import { MAX_LEVEL } from "../members.js";
import { type ConfidenceInterval, chanceInterval, meanRounds } from "../odds/interval.js";
import { routeOf, SUBJECT_KEYS, type Subject, type SubjectOptions, subjectsOf } from "../odds/route.js";
import { conditionsOf, requireBattles, SIMULATION_KEYS, type SimulationOptions } from "../odds/simulation.js";
import { playUpTo, runHere, type Study } from "../odds/study.js";
import { simulationOf } from "../odds/trial.js";

/** Which levels to try, and how closely. */
export interface OddsByLevelOptions extends SimulationOptions, SubjectOptions {
  /**
   * Up to 1,000. By default, from 1 to five above the highest that the content gives a hero, and to 10 at least, but not
   * past the last that a hero can reach.
   */
  readonly levels?: readonly number[] | undefined;
  /** For each level of each encounter and journey. By default 1,000. */
  readonly battles?: number | undefined;
}

/** How the heroes fare when they are all at one level. In a journey, they set out at it. */
export interface LevelOdds {
  readonly level: number;
  readonly heroesWin: number;
  /** With 95% confidence. */
  readonly interval: ConfidenceInterval;
  readonly expectedRounds: number;
}

/** The answer of {@link oddsByLevel}. */
export interface OddsByLevel {
  readonly levels: readonly number[];
  /** One for each encounter and journey, with its odds at each of `levels`. */
  readonly rows: readonly (Subject & { readonly odds: readonly LevelOdds[] })[];
  readonly battles: number;
  readonly seed: string;
}

const DEFAULT_BATTLES = 1000;
const MAX_LEVELS = 1000;
const USUAL_LEVELS = { atLeast: 10, beyondHighest: 5 };

/**
 * A game's difficulty curve: the chance of every encounter and journey at each level of the party, under the same seeds.
 * @throws {@link BattleError} what {@link gameOdds} throws.
 */
export function oddsByLevel(content: ContentOptions, options: OddsByLevelOptions = {}): OddsByLevel {
  return runHere(studyLevels(content, options));
}

export function* studyLevels(content: ContentOptions, options: OddsByLevelOptions): Study<OddsByLevel> {
  const { onProgress } = requireOptions(options, "The options of oddsByLevel", [
    ...SIMULATION_KEYS,
    ...SUBJECT_KEYS,
    "levels",
  ]);
  const battles = requireBattles(options.battles ?? DEFAULT_BATTLES);
  const conditions = conditionsOf(options);
  const subjects = subjectsOf(content, options);
  const levels =
    options.levels === undefined ? usualLevels(content, subjects) : requireLevels(options.levels);

  const rows: OddsByLevel["rows"][number][] = [];
  for (const subject of subjects) {
    const row = levels.map((level) => simulationOf(content, { ...subject, level }, conditions));
    const share = () => row.reduce((sum, { counts }) => sum + counts.runs, 0) / (battles * levels.length);
    yield playUpTo(
      row,
      () => battles,
      () => onProgress?.((rows.length + share()) / subjects.length),
    );
    const odds = row.map(({ counts }, index) =>
      Object.freeze({
        level: levels[index],
        heroesWin: counts.endings.heroes / battles,
        interval: chanceInterval(counts),
        expectedRounds: meanRounds(counts),
      }),
    );
    rows.push(Object.freeze({ ...subject, odds: Object.freeze(odds) }));
  }
  return Object.freeze({
    levels: Object.freeze(levels),
    rows: Object.freeze(rows),
    battles,
    seed: conditions.seed,
  });
}

function requireLevels(levels: readonly number[]): number[] {
  if (!Array.isArray(levels) || levels.length === 0)
    throw invalid("levels", "a list of at least one level", levels);
  requireAtMost(levels.length, MAX_LEVELS, "levels");
  return Array.from(levels, (level) => requireWhole(level, "A level", 1, MAX_LEVEL));
}

function usualLevels(content: ContentOptions, subjects: readonly Subject[]): number[] {
  const heroes = subjects.flatMap((subject) => setUp(content, routeOf(content, subject)[0].encounter).heroes);
  const highest = heroes.reduce((most, { level }) => Math.max(most, level), 1);
  const wanted = Math.min(Math.max(highest + USUAL_LEVELS.beyondHighest, USUAL_LEVELS.atLeast), MAX_LEVELS);
  const last = heroes.reduce(
    (most, hero) => Math.max(most, lastLevelOf(hero, wanted)),
    Math.min(highest, wanted),
  );
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** The last that experience can give it, or `limit` if that is lower. */
export function lastLevelOf(character: Character, limit: number): number {
  let level = 1;
  while (level < limit && character.experienceCurve(level) !== Infinity) level++;
  return level;
}
