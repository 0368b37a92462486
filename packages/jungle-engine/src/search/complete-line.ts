import { DENS, moveTo, type Position } from "@jungle/rules/position";
import type { Endgames } from "../endgames/endgames.js";
import type { RootLine } from "./deepen.js";
import { intruderAt } from "./dens.js";
import { isForced, pliesToEnd } from "./score.js";

/** Plays a forced line out to the game's end, where the search stopped because the rest was plain. */
export function completeLine(position: Position, endgames: Endgames, line: RootLine): RootLine {
  if (!isForced(line.score)) return line;
  const moves = [...line.moves];
  for (const move of moves) position.make(move);
  while (moves.length < pliesToEnd(line.score) && position.winner() < 0) {
    const move = plainMove(position, endgames, pliesToEnd(line.score) - moves.length);
    if (move === undefined) break;
    position.make(move);
    moves.push(move);
  }
  for (const move of moves.toReversed()) position.unmake(move);
  return { moves, score: line.score };
}

/** A move that keeps to a game that ends in `plies`, if one can be told without a search. */
function plainMove(position: Position, endgames: Endgames, plies: number): number | undefined {
  const moves = position.moves();
  const entry = moves.find((move) => moveTo(move) === DENS[position.side ^ 1]);
  if (entry !== undefined) return entry;
  return moves.find((move) => {
    position.make(move);
    // A table's value is one more than the plies that are left.
    const fits =
      position.winner() >= 0
        ? plies === 1
        : endgames.lookUp(position) === plies ||
          (plies === 2 && intruderAt(position.board, position.side ^ 1) >= 0);
    position.unmake(move);
    return fits;
  });
}
