import {
  type BattleOdds,
  battleOdds,
  checkGame,
  compareGames,
  type Differences,
  type JourneyOdds,
  journeyOdds,
  loadGame,
  type RangeCheck,
  setUpEncounter,
  type Subject as Trial,
  warningsAboutGame,
} from "@rpg/battle";
import type { FullContent } from "@rpg/characters";
import { attempt } from "../../attempt.js";
import { type Failure, tryOut } from "../faults-in-play.js";
import { ODDS_SEED } from "../input.js";
import { ODDS_BATTLES, ROUGH_BATTLES } from "../sample-sizes.js";
import { trialsOf } from "../subject.js";

/** Only this many of a game's encounters get odds, and as many of its journeys. */
export const MAX_ENCOUNTERS = 50;

/** The text of a game. */
export interface OddsQuestion {
  readonly content: string;
  /** Its text before the last edit. Empty if there was none. */
  readonly before?: string;
}

/** What is known of an encounter or a journey so far. */
export interface EncounterOdds extends Trial {
  readonly odds?: BattleOdds | JourneyOdds;
  readonly warnings?: readonly string[];
  /** Its figures against the ranges that it expects. */
  readonly checks?: readonly RangeCheck[];
  /** What the last edit did, if it could be played before that too. */
  readonly moved?: Differences | undefined;
  readonly failure?: Failure | undefined;
}

/** Those of a game that get odds. */
export function trialsWithOdds(game: FullContent): Trial[] {
  const trials = trialsOf(game);
  return ["encounter", "journey"].flatMap((kind) =>
    trials.filter((one) => one.kind === kind).slice(0, MAX_ENCOUNTERS),
  );
}

/** Plays each encounter and journey many times, both sides by their tactics. One whose formulas fail spoils no other. */
export function estimateOdds(
  { content, before }: OddsQuestion,
  report: (soFar: readonly EncounterOdds[]) => void,
): EncounterOdds[] {
  const game = loadGame(content);
  const old = before ? loadGame(before) : undefined;
  let known: EncounterOdds[] = trialsWithOdds(game);
  /** Adds to each row what `ask` finds out, if it asks anything. */
  function learn(ask: (trial: Trial) => Partial<EncounterOdds> | undefined) {
    for (const [index, row] of known.entries()) {
      if (row.failure) continue;
      const { kind, name } = row;
      const { value, failure } = tryOut(content, () => ask({ kind, name }));
      if (!value && !failure) continue;
      known = known.with(index, failure ? { kind, name, failure } : { ...row, ...value });
      report(known);
    }
  }

  for (const battles of [...ROUGH_BATTLES, ODDS_BATTLES])
    learn(({ kind, name }) => {
      const options = { battles, seed: ODDS_SEED };
      return {
        odds:
          kind === "journey"
            ? journeyOdds(game, name, options)
            : battleOdds(setUpEncounter(game, name), options),
        warnings: warningsAboutGame(game, { [kind]: name }),
      };
    });
  if (old)
    learn(({ kind, name }) => {
      // The old version may lack it, or may fail in it, as the edit was there to mend.
      const { value } = attempt(() =>
        compareGames(old, game, { [kind]: name, battles: ODDS_BATTLES, seed: ODDS_SEED }),
      );
      return { moved: value?.changes[0] };
    });
  learn(({ kind, name }) => {
    const { expect = {} } = (kind === "journey" ? game.journeys : game.encounters)[name];
    return expect.heroesWin || expect.rounds
      ? { checks: checkGame(game, { [kind]: name }).checks }
      : undefined;
  });
  return known;
}
