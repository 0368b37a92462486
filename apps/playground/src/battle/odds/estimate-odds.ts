import { type BattleOdds, battleOdds, loadGame, setUpEncounter, warningsAbout } from "@rpg/battle";
import { attempt } from "../../attempt.js";
import { ODDS_SEED } from "../input.js";

/** For each encounter, in the end. */
export const ODDS_BATTLES = 2000;
/** Only this many of a game's encounters get odds. */
export const MAX_ENCOUNTERS = 50;

/** Every encounter gets a rough figure before any gets a better one. */
const PASSES = [50, 400, ODDS_BATTLES];

/** The text of a game. */
export interface OddsQuestion {
  readonly content: string;
}

/** What is known of an encounter so far. */
export interface EncounterOdds {
  readonly name: string;
  readonly odds?: BattleOdds;
  readonly warnings?: readonly string[];
  readonly problem?: string;
}

/** Plays each encounter many times, both sides by their tactics. One whose formulas fail spoils no other. */
export function estimateOdds(
  { content }: OddsQuestion,
  report: (soFar: readonly EncounterOdds[]) => void,
): EncounterOdds[] {
  const game = loadGame(content);
  const names = Object.keys(game.encounters).slice(0, MAX_ENCOUNTERS);
  let known = names.map((name): EncounterOdds => ({ name }));
  for (const battles of PASSES) {
    for (const [index, name] of names.entries()) {
      const { value, problem } = attempt(() => {
        const setup = setUpEncounter(game, name);
        return { odds: battleOdds(setup, { battles, seed: ODDS_SEED }), warnings: warningsAbout(setup) };
      });
      known = known.with(index, value ? { name, ...value } : { name, problem });
      report(known);
    }
  }
  return known;
}
