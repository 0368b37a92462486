import type { Animal } from "@jungle/model";
import { moveCaptured, moveFrom, movePiece, moveTo, packMove } from "./generator/packed-move.js";
import { NO_PIECE, sideOf } from "./generator/pieces.js";
import { DENS, FILES, parseSquare, squareName } from "./generator/squares.js";
import { ANIMALS, animalName, fromModelPiece, PLAYERS, type Player } from "./names.js";
import { quote, RulesError } from "./rules-error.js";

/** A legal move, frozen. It prints as its two squares: `g3g4`. */
export interface Move {
  readonly player: Player;
  readonly animal: Animal;
  /** A square's name, such as `g3`. */
  readonly from: string;
  readonly to: string;
  /** The enemy that it takes, if any. */
  readonly captured: Animal | undefined;
  /** Whether a lion or tiger crosses a lake. */
  readonly jumped: boolean;
  /** Whether it enters the enemy den, which wins. */
  readonly enteredDen: boolean;
  toString(): string;
}

const PrintedMove = class Move {
  toString(this: { from: string; to: string }): string {
    return this.from + this.to;
  }
};

/** Spells out a move of the generator, for users. */
export function unpackMove(move: number): Move {
  const [piece, from, to, captured] = [movePiece(move), moveFrom(move), moveTo(move), moveCaptured(move)];
  return Object.freeze(
    Object.assign(new PrintedMove(), {
      player: PLAYERS[sideOf(piece)],
      animal: animalName(piece),
      from: squareName(from),
      to: squareName(to),
      captured: captured === NO_PIECE ? undefined : animalName(captured),
      jumped: ![1, FILES].includes(Math.abs(to - from)),
      enteredDen: DENS.includes(to),
    }),
  );
}

/** Takes the plain object that JSON or `postMessage` made of a move too. Whether it is legal is not asked. */
export function requireMove(move: Move): Move {
  const { player, animal, captured } = move ?? {};
  const [from, to] = [move?.from, move?.to].map((name) =>
    typeof name === "string" ? parseSquare(name) : undefined,
  );
  const areAnimals = ANIMALS.includes(animal) && (!captured || ANIMALS.includes(captured));
  if (from === undefined || to === undefined || !areAnimals || !PLAYERS.includes(player)) {
    throw new RulesError(
      "invalid-argument",
      `Expected a move with player, animal, from and to, got ${quote(move)}.`,
    );
  }
  const victim = captured ? fromModelPiece(player === "player1" ? "player2" : "player1", captured) : NO_PIECE;
  return unpackMove(packMove(fromModelPiece(player, animal), from, to, victim));
}
