import { terrainFault } from "./generator/movement.js";
import { NO_PIECE, sideOf } from "./generator/pieces.js";
import { Position } from "./generator/position.js";
import { DENS, NO_SQUARE, squareName } from "./generator/squares.js";
import { animalName, playerName } from "./names.js";
import type { RulesInput } from "./rules.js";
import { RulesError } from "./rules-error.js";

export type Placement = readonly [piece: number, square: number];

/** A position from pieces that a user placed. Refuses what no game could show. */
export function setUp(placements: readonly Placement[], side: number, rules?: RulesInput): Position {
  const position = new Position(rules);
  for (const [piece, square] of placements) {
    const what = `The ${animalName(piece)} of ${playerName(sideOf(piece))} on ${squareName(square)}`;
    const twin = position.squares[piece];
    if (twin !== NO_SQUARE) {
      const rule = "a player has one of each animal";
      throw new RulesError("duplicate-animal", `${what} has a twin on ${squareName(twin)}: ${rule}.`);
    }
    const fault = terrainFault(piece, square);
    if (fault === "own-den") throw new RulesError("piece-in-own-den", `${what} is in its own den.`);
    if (fault) throw new RulesError("land-animal-in-water", `${what} is in the water: only the rat swims.`);
    position.place(piece, square);
  }
  if (position.pieces === 0) throw new RulesError("empty-board", "There is no piece on the board.");
  if (DENS.every((den) => position.board[den] !== NO_PIECE)) {
    throw new RulesError("both-dens-entered", "Both dens hold an enemy, but a game ends when one does.");
  }
  if (side === 1) position.pass();
  return position;
}
