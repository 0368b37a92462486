// What the Jungle commands say in each language, beyond the moves, outcomes and refusals that the library words.
import type { MoveFault, ScoredLine } from "@jungle/engine";
import type { Animal } from "@jungle/model";

/** What a player can type in place of a move. These words are the same in every language. */
export type ActionName =
  | "moves"
  | "history"
  | "hint"
  | "analyse"
  | "review"
  | "undo"
  | "redo"
  | "board"
  | "flip"
  | "fen"
  | "save"
  | "save!"
  | "draw"
  | "resign"
  | "level"
  | "new"
  | "help";

export interface Words {
  /** A player with no name, from `1` or `2`. */
  player(number: string): string;
  /** A heading and what follows it, with the language's colon. */
  labelled(label: string, text: string): string;
  toMove(name: string, symbol: string): string;
  score(line: ScoredLine): string;

  readonly welcome: string;
  readonly afterTheEnd: string;
  readonly gameOver: string;
  readonly noHistory: string;
  noMoveWith(piece: string): string;
  /** `clause` is the move's sentence, without its capital and its full stop. */
  hint(move: string, clause: string, score: string): string;
  bestLines(depth: number): string;
  level(level: number, highest: number): string;
  savedTo(path: string): string;

  reviewing(plies: number): string;
  /** What follows a faulty move in a review, up to the better move. */
  fault(fault: MoveFault, loses: Animal | undefined): string;
  positionBefore(move: string): string;
  progress(ply: number, lastPly: number): string;

  line(number: number): string;
  takesNothing(action: string): string;
  readonly seeHelp: string;
  readonly nothingToUndo: string;
  readonly nothingToRedo: string;
  readonly nothingToReview: string;
  readonly engineRefusesDraw: string;
  readonly noEngine: string;

  /** The meaning of each row of `help`. */
  readonly help: Readonly<Record<ActionName | "move" | "quit", string>>;
  readonly ranks: string;
  readonly ratTakesElephant: string;
  /** The key to the `chinese` theme, given the animals' characters from the weakest. */
  characters(animals: string): string;
}
