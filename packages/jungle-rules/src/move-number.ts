import { moveNumberAfter, parseFen, pliesBefore } from "./fen.js";
import { type Game, requireGame } from "./game.js";
import { quote, RulesError } from "./rules-error.js";

/**
 * The number that a record writes before a ply: `12.`, or `12...` for a move of player 2. Plies count from 1, as
 * in a `MoveNode` or a review. Only the game's starting position matters, so the ply may be one of a variation.
 * @throws {@link RulesError} `invalid-argument`.
 */
export function formatMoveNumber(game: Game, ply: number): string {
  requireGame(game);
  if (!Number.isSafeInteger(ply) || ply < 1) {
    throw new RulesError("invalid-argument", `The ply is a whole number from 1, not ${quote(ply)}.`);
  }
  return numberTextAfter(pliesBefore(parseFen(game.startFen)) + ply - 1);
}

/** The number of the next move, with its dots, once that many plies have been played since player 1's move 1. */
export const numberTextAfter = (plies: number): string =>
  `${moveNumberAfter(plies)}${plies % 2 === 0 ? "." : "..."}`;
