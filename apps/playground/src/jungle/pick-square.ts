import type { Move } from "@jungle/rules";
import { isEngineTurn, type Match } from "./match.js";

/** What follows from a click on a square. */
export interface Pick {
  readonly selected?: string | undefined;
  readonly move?: Move;
  readonly refusal?: string;
}

/** Selects or puts down a piece, moves the selected one, or says why not. */
export function pickSquare(match: Match, selected: string | undefined, square: string): Pick {
  const { game } = match.record;
  if (isEngineTurn(match)) return { refusal: "It is the engine's turn." };
  if (square === selected) return {};
  if (!game.outcome && game.pieceAt(square)?.owner === game.turn) return { selected: square };
  // With nothing selected, the rules explain what is wrong with the square itself.
  const verdict = game.check({ from: selected ?? square, to: square });
  return verdict.legal ? { move: verdict.move } : { selected, refusal: verdict.message };
}
