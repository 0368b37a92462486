import { Game, requireGame } from "./game.js";
import { quote, RulesError } from "./rules-error.js";

/**
 * The game as it stood after so many plies, from 0 to the length of its history. It is a new game, with nothing
 * to redo, and takes time in proportion to `ply`.
 * @throws {@link RulesError} `invalid-argument` for any other ply.
 */
export function gameAt(game: Game, ply: number): Game {
  requireGame(game);
  const { rules, startFen, history, outcome } = game;
  if (!Number.isInteger(ply) || ply < 0 || ply > history.length) {
    const bounds = `a whole number from 0 to ${history.length}`;
    throw new RulesError("invalid-argument", `The ply is ${bounds}, not ${quote(ply)}.`);
  }
  const past = new Game({ fen: startFen, rules });
  for (const move of history.slice(0, ply)) past.play(move);
  if (ply === history.length && outcome && !past.outcome) past.end(outcome);
  return past;
}
