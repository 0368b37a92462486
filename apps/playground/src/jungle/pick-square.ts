import type { Move } from "@jungle/rules";
import { isEngineTurn, type Match } from "./match.js";

/** What follows from a click on a square, or a drop. */
export interface Pick {
  readonly selected?: string | undefined;
  readonly move?: Move;
  readonly refusal?: string;
}

/** Selects or puts down a piece, moves the selected one, or says why not. */
export function pickSquare(match: Match, selected: string | undefined, square: string): Pick {
  if (square === selected) return {};
  if (canLift(match, square)) return { selected: square };
  // With nothing selected, the rules explain what is wrong with the square itself.
  return { ...tryMove(match, selected ?? square, square), selected };
}

/** Moves a piece, or leaves it selected and says why not. */
export function tryMove(match: Match, from: string, to: string): Pick {
  if (isEngineTurn(match)) return { refusal: "It is the engine's turn." };
  const verdict = match.record.game.check({ from, to });
  return verdict.legal ? { move: verdict.move } : { selected: from, refusal: verdict.message };
}

/** Whether a square holds a piece that a person may now pick up. */
export function canLift(match: Match, square: string): boolean {
  const { game } = match.record;
  return !game.outcome && !isEngineTurn(match) && game.pieceAt(square)?.owner === game.turn;
}
