import { captureFault, pathsFrom, terrainFault } from "./generator/movement.js";
import { moveFrom, moveTo } from "./generator/packed-move.js";
import { NO_PIECE, pieceOf, RAT, sideOf } from "./generator/pieces.js";
import type { Position } from "./generator/position.js";
import { NO_SQUARE, squareName, WATER_BITS } from "./generator/squares.js";
import { animalName, PLAYERS } from "./names.js";
import { type MoveInput, readMove, refusal } from "./read-move.js";
import type { Refusal, RefusalFields } from "./refusal.js";

/** The generator's move for what a player typed, or the rule that forbids it. */
export function judgeMove(position: Position, input: MoveInput): number | Refusal {
  const intent = readMove(input);
  if ("code" in intent) return intent;
  const { board, squares, side } = position;
  const named = intent.animal === undefined ? undefined : pieceOf(side, intent.animal);
  const { to, from = squares[named as number] } = intent;
  const piece = from === NO_SQUARE ? NO_PIECE : board[from];

  if (piece === NO_PIECE) return refusal("no-piece", attempt(position, named, from, to));
  if (sideOf(piece) !== side) return refusal("not-your-piece", attempt(position, piece, from, to));
  if (named !== undefined && named !== piece) {
    return refusal("no-piece", { ...attempt(position, named, from, to), ...obstacle(position, from) });
  }
  const move = position.moves().find((legal) => moveFrom(legal) === from && moveTo(legal) === to);
  return move ?? explain(position, piece, from, to);
}

/** The first rule that a move of one's own piece breaks. */
function explain(position: Position, piece: number, from: number, to: number): Refusal {
  const { rules, board, squares, side } = position;
  const move = attempt(position, piece, from, to);
  const path = pathsFrom(rules, piece, from).find((candidate) => candidate.to === to);
  if (!path) return refusal("not-one-step", { ...move, rules });

  const terrain = terrainFault(piece, to);
  if (terrain) return refusal(terrain, move);

  const rats = [side ^ 1, ...(rules.ownRatBlocksJump ? [side] : [])];
  const swimmer = rats.map((owner) => squares[pieceOf(owner, RAT)]).find((at) => WATER_BITS[at] & path.lake);
  if (swimmer !== undefined) return refusal("rat-blocks-jump", { ...move, ...obstacle(position, swimmer) });

  const fault = captureFault(rules, piece, from, to, board[to]) ?? "outranked";
  return refusal(fault, { ...move, ...obstacle(position, to), ...(fault !== "own-piece" && { rules }) });
}

function attempt({ side }: Position, piece: number | undefined, from: number, to: number): RefusalFields {
  return {
    player: PLAYERS[side],
    ...(piece !== undefined && { animal: animalName(piece) }),
    ...(from !== NO_SQUARE && { from: squareName(from) }),
    to: squareName(to),
  };
}

function obstacle({ board }: Position, square: number): RefusalFields {
  return { otherAnimal: animalName(board[square]), otherSquare: squareName(square) };
}
