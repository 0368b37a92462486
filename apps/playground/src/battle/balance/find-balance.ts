import { type BalanceSetting, balanceEncounter, balanceJourney, loadGame } from "@rpg/battle";
import { withLine } from "../faults-in-play.js";
import { type BattleInput, ODDS_SEED } from "../input.js";
import { BALANCE_BATTLES } from "../sample-sizes.js";

/** Which number to change, and the heroes' wanted chance. */
export interface BalanceQuestion
  extends Pick<BattleInput, "content" | "encounter" | "journey" | "of" | "adjust"> {
  readonly chance: number;
}

/** The values that have been played so far, in rising order. */
export interface Search {
  readonly chance: number;
  readonly tried: readonly BalanceSetting[];
}

/** The end of a search. */
export type Verdict = Search & ReturnType<typeof balanceEncounter>;

/** Looks for the value that comes nearest to the chance. */
export function findBalance(question: BalanceQuestion, report: (search: Search) => void): Verdict {
  const { content, encounter, journey, of, adjust, chance } = question;
  const points = new Map<number, BalanceSetting>();
  function onProgress(point: BalanceSetting) {
    points.set(point.value, point);
    report({ chance, tried: [...points.values()].sort((one, other) => one.value - other.value) });
  }
  const options = { of, adjust, chance, battles: BALANCE_BATTLES, seed: ODDS_SEED, onProgress };
  const balance = journey ? balanceJourney : balanceEncounter;
  return { chance, ...withLine(content, () => balance(loadGame(content), journey || encounter, options)) };
}
