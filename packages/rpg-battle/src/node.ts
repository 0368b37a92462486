/// <reference types="node" />
// The questions about a game, on all the cores. Each takes the text of the content where its namesake in the main entry
// takes the content, and gives the same figures for any number of threads.

import { availableParallelism } from "node:os";
import type { FullContent } from "@rpg/characters";
import { invalid, isRecord, requireWhole } from "./checks.js";
import { PLAYERS, type PlayerName, readBriefing } from "./node/messages.js";
import { runOnThreads, type StopSignal } from "./node/run-on-threads.js";
import type { Study } from "./odds/study.js";
import type { Players } from "./players/play-out.js";
import {
  type EncounterBalance,
  type EncounterBalanceOptions,
  studyBalanceOf,
} from "./questions/balance-encounter.js";
import { type CheckOptions, type GameCheck, studyCheck } from "./questions/check-game.js";
import { type CompareOptions, type GameComparison, studyComparison } from "./questions/compare-games.js";
import {
  type GameOdds,
  type GameOddsOptions,
  type JourneyOdds,
  type JourneyOddsOptions,
  studyGameOdds,
  studyJourneyOdds,
} from "./questions/game-odds.js";
import { type ImpactResult, studyImpact } from "./questions/impact.js";
import { type OddsByLevel, type OddsByLevelOptions, studyLevels } from "./questions/odds-by-level.js";

export type { PlayerName, StopSignal };

/** The text of a content file, or of several, each of which builds on those before it. */
export type GameText = string | readonly string[];

/** How the work is shared out. A function cannot be sent to another thread, so players go by name. */
export interface ThreadOptions {
  /** From 1 to 256, the calling thread included. By default, one for each core. A short job starts no other. */
  readonly threads?: number | undefined;
  /** Aborting it ends the threads, and rejects the promise with its reason. */
  readonly signal?: StopSignal | undefined;
  /** By default `tactics`. */
  readonly heroes?: PlayerName | undefined;
  readonly foes?: PlayerName | undefined;
}

/** The options of a question in the main entry, for its namesake here. */
export type OnThreads<Options> = Omit<Options, "heroes" | "foes"> & ThreadOptions;

const MAX_THREADS = 256;

/** The odds of all of a game's encounters and journeys, or of those that the options name. */
export function gameOdds(game: GameText, options: OnThreads<GameOddsOptions> = {}): Promise<GameOdds> {
  return ask([game], options, ([content], others) => studyGameOdds(content, others));
}

/** The chance that a party gets through a journey, where parties fall, and what they have left. */
export function journeyOdds(
  game: GameText,
  name: string,
  options: OnThreads<JourneyOddsOptions> = {},
): Promise<JourneyOdds> {
  return ask([game], options, ([content], others) => studyJourneyOdds(content, name, others));
}

/** The level or the stat that gives the heroes a wanted chance in an encounter. */
export function balanceEncounter(
  game: GameText,
  name: string,
  options: OnThreads<EncounterBalanceOptions>,
): Promise<EncounterBalance> {
  return ask([game], options, ([content], others) =>
    studyBalanceOf(content, { kind: "encounter", name }, others),
  );
}

/** The level or the stat that gives the heroes a wanted chance to finish a journey. */
export function balanceJourney(
  game: GameText,
  name: string,
  options: OnThreads<EncounterBalanceOptions>,
): Promise<EncounterBalance> {
  return ask([game], options, ([content], others) =>
    studyBalanceOf(content, { kind: "journey", name }, others),
  );
}

/** Holds a game's encounters and journeys to the ranges that they `expect`. */
export function checkGame(game: GameText, options: OnThreads<CheckOptions> = {}): Promise<GameCheck> {
  return ask([game], options, ([content], others) => studyCheck(content, others));
}

/** What an edit changed, with the interval of each difference. */
export function compareGames(
  before: GameText,
  after: GameText,
  options: OnThreads<CompareOptions> = {},
): Promise<GameComparison> {
  return ask([before, after], options, ([old, present], others) => studyComparison(old, present, others));
}

/** How far one encounter's or journey's odds move without each ability, consumable and worn item. */
export function measureImpact(game: GameText, options: OnThreads<CompareOptions>): Promise<ImpactResult> {
  return ask([game], options, ([content], others) => studyImpact(content, others));
}

/** The chance of every encounter and journey at each level of the party. */
export function oddsByLevel(
  game: GameText,
  options: OnThreads<OddsByLevelOptions> = {},
): Promise<OddsByLevel> {
  return ask([game], options, ([content], others) => studyLevels(content, others));
}

async function ask<Options extends ThreadOptions, Answer>(
  texts: readonly GameText[],
  options: Options,
  study: (games: FullContent[], options: Omit<Options, keyof ThreadOptions> & Players) => Study<Answer>,
): Promise<Answer> {
  if (!isRecord(options)) throw invalid("The options", "a plain object", options);
  const {
    threads = Math.min(availableParallelism(), MAX_THREADS),
    signal,
    heroes,
    foes,
    ...others
  } = options;
  requireWhole(threads, "threads", 1, MAX_THREADS);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    throw invalid("signal", "an AbortSignal", signal);
  const briefing = {
    games: texts.map((text) => [text].flat()),
    players: { heroes: requirePlayerName(heroes), foes: requirePlayerName(foes) },
  };
  const { games, players } = readBriefing(briefing);
  return runOnThreads(study(games, { ...others, ...players }), { briefing, games, threads, signal });
}

function requirePlayerName(name: PlayerName = "tactics"): PlayerName {
  if (typeof name === "string" && Object.hasOwn(PLAYERS, name)) return name;
  throw invalid("On threads, a player", '"tactics" or "lookahead"', name);
}
