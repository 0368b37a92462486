import type { Animal } from "@jungle/model";
import type { Game, Language, Move, Player, Refusal } from "@jungle/rules";
import type { BoardWords } from "./words.js";

/** What a board shows and does. An option that is left out, or `undefined`, keeps the value that it has. */
export interface BoardOptions {
  /**
   * A game, or a FEN under the standard rules: at first, the classic start. The board takes a copy, so set it again
   * after each move.
   */
  readonly position?: Game | string | undefined;
  /** The squares to highlight, or `null` for none. Each `position` resets it to the last move of that game. */
  readonly lastMove?: { readonly from: string; readonly to: string } | null | undefined;
  /** Whose camp is at the bottom: player 1's at first. */
  readonly seat?: Player | undefined;
  /** Who may be moved on their turn: `"both"` at first. With `"none"`, the keyboard can still explore the squares. */
  readonly movable?: Player | "both" | "none" | undefined;
  /** Makes the board a picture, which takes no input and is no tab stop. */
  readonly viewOnly?: boolean | undefined;
  /** Whether a selected piece shows where it may go. It does at first. */
  readonly showDestinations?: boolean | undefined;
  /** Whether there is a frame with the ranks and files. There is at first. */
  readonly coordinates?: boolean | undefined;
  /** Up to 1,000. They stay until they are set again. */
  readonly arrows?: readonly Arrow[] | undefined;
  /** Up to 1,000. They stay until they are set again. */
  readonly marks?: readonly SquareMark[] | undefined;
  /** `"animals"` at first. */
  readonly pieces?: PieceSet | undefined;
  /** The language of all that the board says: `"en"` at first. */
  readonly language?: Language | undefined;
  /** Replaces some or all of that language's words. */
  readonly words?: { readonly [Key in keyof BoardWords]?: BoardWords[Key] | undefined } | undefined;
  /** Whether the board reads out moves, selections and refusals. Turn it off if the page's own live region does. */
  readonly announce?: boolean | undefined;
  /** A person has made a legal move. The board shows it once it is given the new `position`. */
  readonly onMove?: ((move: Move) => void) | undefined;
  /** A person has tried what the rules, or `movable`, forbid. */
  readonly onRefusal?: ((refusal: RefusedMove) => void) | undefined;
  /** A piece was picked up or, with `undefined`, put down: by a person, by a move or by a change of position. */
  readonly onSelect?: ((selected: SelectedPiece | undefined) => void) | undefined;
}

/** An arrow between any two squares. A `Move` is one. */
export interface Arrow {
  readonly from: string;
  readonly to: string;
  /** Any CSS colour. By default, `--jungle-arrow`. */
  readonly color?: string | undefined;
}

/** A ring around a square or, with a label, a badge in its corner. */
export interface SquareMark {
  readonly square: string;
  /** Any CSS colour. By default, `--jungle-arrow`. */
  readonly color?: string | undefined;
  /** Up to 8 characters, such as `?!`. Screen readers get it with the square. */
  readonly label?: string | undefined;
}

/** A piece, with its rank under the game's rules. */
export interface RankedPiece {
  readonly owner: Player;
  readonly animal: Animal;
  /** From 1 for the rat to 8 for the elephant. */
  readonly rank: number;
}

/**
 * Drawn animals, Chinese characters, or your own. Your function gives a character to put on the usual token, or a new
 * element, such as an image, to fill the square.
 */
export type PieceSet = "animals" | "chinese" | ((piece: RankedPiece) => string | Element);

/** The piece that a person has picked up. */
export interface SelectedPiece {
  readonly square: string;
  /** Its legal moves. */
  readonly moves: readonly Move[];
  /** A sentence that says where it may go. */
  readonly message: string;
}

/** What a person tried in vain. `from` is `to` if they could not pick a piece up there. */
export interface RefusedMove extends Omit<Refusal, "code"> {
  /** The rules' code, or `not-your-turn` when the side to move is not `movable`. */
  readonly code: Refusal["code"] | "not-your-turn";
  readonly from: string;
  readonly to: string;
}
