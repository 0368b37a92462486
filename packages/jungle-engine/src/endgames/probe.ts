import type { Game } from "@jungle/rules";
import { parseFen } from "@jungle/rules/position";
import { requireGame } from "../checks.js";
import type { ForcedResult } from "../result.js";
import type { Endgames } from "./endgames.js";
import { countOf, DRAWN, isWin, MAX_TABLE_PIECES } from "./solve.js";

/** The value of a position with perfect play, for the side to move. A draw has no `plies`. */
export type EndgameResult = ForcedResult | { readonly result: "draw"; readonly plies?: undefined };

export function probe(game: Game, tables: () => Endgames): EndgameResult | undefined {
  requireGame(game);
  const { position } = parseFen(game.fen(), game.rules);
  if (countOf(position.pieces) > MAX_TABLE_PIECES) return undefined;
  const winner = position.winner();
  if (winner >= 0) return Object.freeze({ result: winner === position.side ? "win" : "loss", plies: 0 });

  const endgames = tables();
  endgames.prepare(position.pieces, () => true);
  const value = endgames.lookUp(position);
  return Object.freeze(
    value === DRAWN ? { result: "draw" } : { result: isWin(value) ? "win" : "loss", plies: value - 1 },
  );
}
