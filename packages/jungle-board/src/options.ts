import type { Animal, Board } from "@jungle/model";
import type { Game, Language, Move, Player, Refusal } from "@jungle/rules";
import type { BoardWords } from "./words.js";

/** What a board shows and does. An option that is left out, or `undefined`, keeps the value that it has. */
export interface BoardOptions {
  /**
   * A game, or a FEN under the standard rules: at first, the classic start. The board takes a copy, so set it again
   * after each move. A `Board` is a position that is being set up: it need not be legal, and its pieces go anywhere.
   * People remove one by dragging it off the board, or with Delete.
   */
  readonly position?: Game | Board | string | undefined;
  /** The squares to highlight, or `null` for none. Each `position` resets it to the last move of that game. */
  readonly lastMove?: { readonly from: string; readonly to: string } | null | undefined;
  /** Whose camp is at the bottom: player 1's at first. */
  readonly seat?: Player | undefined;
  /** Who may be moved on their turn: `"both"` at first. With `"none"`, the keyboard can still explore the squares. */
  readonly movable?: Player | "both" | "none" | undefined;
  /**
   * Whether the one side that is `movable` may choose its next move during the other's turn. Off at first. One premove
   * waits at a time, and may be any move that the piece could make on an open board. When you set the position after
   * the reply, it goes to `onMove` if it is legal. Any other change of position drops it, as Escape or a click does.
   */
  readonly premoves?: boolean | undefined;
  /** What a click, a tap or Enter does: `"move"` at first. */
  readonly tool?: Tool | undefined;
  /**
   * Whether the right button and Shift draw, or the CSS colour in which they do. Off at first. The default colour is
   * `--jungle-pen`. A stroke between two squares is an arrow, and one that ends where it began is a ring. The same
   * stroke again rubs it out.
   */
  readonly pen?: boolean | string | undefined;
  /** Makes the board a picture, whose name lists the pieces. It takes no input and is no tab stop. */
  readonly viewOnly?: boolean | undefined;
  /** Whether a selected piece shows where it may go. It does at first. */
  readonly showDestinations?: boolean | undefined;
  /** Whether there is a frame with the ranks and files. There is at first. Under 200 pixels, their names are left out. */
  readonly coordinates?: boolean | undefined;
  /** Up to 1,000. They stay until they are set again. */
  readonly arrows?: readonly Arrow[] | undefined;
  /** Up to 1,000. They stay until they are set again. */
  readonly marks?: readonly SquareMark[] | undefined;
  /** What people have drawn, which the board keeps until a game's position changes. `{}` wipes it. */
  readonly drawing?: { readonly [Key in keyof Drawing]?: Drawing[Key] | undefined } | undefined;
  /** `"animals"` at first. The pieces are drawn again whenever this is another function. */
  readonly pieces?: PieceSet | undefined;
  /** The language of all that the board says: `"en"` at first. */
  readonly language?: Language | undefined;
  /** Replaces some or all of that language's words. */
  readonly words?: { readonly [Key in keyof BoardWords]?: BoardWords[Key] | undefined } | undefined;
  /** Whether the board reads out moves, selections and refusals. Turn it off if the page's own live region does. */
  readonly announce?: boolean | undefined;
  /**
   * A person has made a legal move. The board shows it once it is given the new `position`. If this returns a promise,
   * the move stays on show until then, and goes back if the promise settles first.
   */
  readonly onMove?: ((move: Move) => unknown) | undefined;
  /** A premove was chosen or, with `undefined`, is no longer waiting. One that is played then goes to `onMove`. */
  readonly onPremove?: ((move: Move | undefined) => void) | undefined;
  /** A person has changed a `Board` into this new one. It is shown once it is given as the `position`. */
  readonly onEdit?: ((board: Board) => void) | undefined;
  /** A person has drawn a shape or rubbed one out, and this is now the whole `drawing`. */
  readonly onDraw?: ((drawing: Drawing) => void) | undefined;
  /** A square was clicked, tapped or entered, other than to draw, and the board has done what that calls for. */
  readonly onSquare?: ((square: string) => void) | undefined;
  /** A person has tried what the rules, or `movable`, forbid. */
  readonly onRefusal?: ((refusal: RefusedMove) => void) | undefined;
  /** A piece was picked up or, with `undefined`, put down: by a person, by a move or by a change of position. */
  readonly onSelect?: ((selected: SelectedPiece | undefined) => void) | undefined;
}

/**
 * `"draw"` is the pen without Shift, as a finger needs. `"erase"` rubs out what is drawn on a square, or else takes
 * its piece off a `Board`. A piece is put on the square of a `Board` that is clicked or that something is dropped on,
 * and leaves its old square. A click on the piece itself takes it off.
 */
export type Tool = "move" | "draw" | "erase" | Pick<RankedPiece, "owner" | "animal">;

/** Arrows and rings that people have drawn. It is plain data, to be stored or sent as JSON. */
export interface Drawing {
  /** Up to 1,000. */
  readonly arrows: readonly Arrow[];
  /** The rings: up to 1,000. */
  readonly marks: readonly SquareMark[];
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
  /** Its legal moves or, out of turn, its premoves. A piece of a `Board` goes anywhere, and has none. */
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
