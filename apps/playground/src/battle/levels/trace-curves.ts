import { type LevelOdds, loadGame, oddsByLevel, type Subject as Trial } from "@rpg/battle";
import { type Failure, tryOut } from "../faults-in-play.js";
import { ODDS_SEED } from "../input.js";
import { LEVEL_BATTLES } from "../sample-sizes.js";
import { trialsOf } from "../subject.js";

/** As many as a chart has colours and shapes for. */
export const MAX_CURVES = 6;

/** The text of a game. */
export interface LevelsQuestion {
  readonly content: string;
  /** Which encounter the curves start from, from 0. */
  readonly first: number;
}

/** The heroes' chance in an encounter or a journey, at each level of the party. */
export interface Curve extends Trial {
  readonly odds: readonly LevelOdds[];
  readonly failure: Failure | undefined;
}

/** One whose formulas fail at some level spoils no other. */
export function traceCurves(
  { content, first }: LevelsQuestion,
  report: (soFar: readonly Curve[]) => void,
): Curve[] {
  const game = loadGame(content);
  const curves: Curve[] = [];
  for (const { kind, name } of trialsOf(game).slice(first, first + MAX_CURVES)) {
    const options = { [kind]: name, battles: LEVEL_BATTLES, seed: ODDS_SEED };
    const { value, failure } = tryOut(content, () => oddsByLevel(game, options));
    curves.push({ kind, name, odds: value?.rows[0].odds ?? [], failure });
    report(curves);
  }
  return curves;
}
