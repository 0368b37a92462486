import type { Board, Piece } from "@jungle/model";
import { type GameOptions, sideOfPlayer, startOf } from "./game-options.js";
import { moveFrom } from "./generator/packed-move.js";
import { NO_PIECE, pieceOf } from "./generator/pieces.js";
import { parseSquare } from "./generator/squares.js";
import { judgeMove } from "./judge-move.js";
import { offBoard } from "./language/english.js";
import { toModelBoard } from "./model-board.js";
import { type Move, unpackMove } from "./move.js";
import { PLAYERS, type Player, toModelPiece } from "./names.js";
import { DECLARED, isSameOutcome, type Outcome, outcomeOf, requireOutcome } from "./outcome.js";
import { type MoveInput, readAnimal, refusal } from "./read-move.js";
import type { Refusal } from "./refusal.js";
import type { Rules } from "./rules.js";
import { errorFor, quote, RulesError, requireOptions } from "./rules-error.js";
import { Timeline } from "./timeline.js";

/** The answer of `Game.check`. */
export type MoveCheck = { readonly legal: true; readonly move: Move } | Refusal;

/** What `Game.fromJSON` needs of a game's JSON. */
export interface GameJson {
  readonly rules: Rules;
  readonly startFen: string;
  readonly history: readonly MoveInput[];
  readonly outcome?: Outcome | null | undefined;
  /** The present position, which is checked if it is there. */
  readonly fen?: string | undefined;
}

/** With the rules and the start, all that tells one game from another. */
interface State {
  readonly history: Move[];
  /** The packed moves that `redo` can replay, the next one last. */
  undone: number[];
  /** An end that the board did not decide, and how many plies came before it. */
  declared: { readonly outcome: Outcome; readonly plies: number } | undefined;
}

/** A key that deep equality sees and JSON does not. A `#private` field would hide from both. */
const state = Symbol("state");

const MAX_PLIES = 100_000;

/**
 * A game of Jungle, from its starting position to its outcome. Two games are deeply equal if they have the same rules,
 * start, moves and end, and the same moves to redo. A subclass may add fields, which `clone` and records leave out.
 */
export class Game {
  /** Every rule, those left at their default too. */
  readonly rules: Rules;
  /** The position before the first move. */
  readonly startFen: string;
  readonly #timeline: Timeline;
  /** The moves of the history, as the generator packs them. */
  readonly #played: number[] = [];
  /** @internal */
  private readonly [state]: State = { history: [], undone: [], declared: undefined };

  /** @throws {@link RulesError} for an unknown rule or an impossible position. A finished one is allowed. */
  constructor(options: GameOptions = {}) {
    this.#timeline = new Timeline(startOf(options));
    this.rules = this.#timeline.position.rules;
    this.startFen = this.#timeline.fen();
    // Not frozen as a whole, so that a subclass can add fields.
    Object.defineProperties(this, { rules: { writable: false }, startFen: { writable: false } });
  }

  /**
   * A game from what `toJSON` gave, also after `JSON.parse` or `postMessage`. Its moves are played again, so
   * repetitions still count. Moves that were undone are not part of it.
   * @throws {@link RulesError} `invalid-argument` for anything else; what `play` throws for an illegal move.
   */
  static fromJSON(json: GameJson): Game {
    if (typeof json?.startFen !== "string" || !Array.isArray(json.history) || !json.rules) {
      const expected = "an object with rules, startFen and history, as game.toJSON() gives";
      throw new RulesError("invalid-argument", `Expected ${expected}, got ${quote(json)}.`);
    }
    const { rules, startFen, history, outcome, fen } = json;
    const game = new Game({ fen: startFen, rules });
    for (const move of history) game.play(move);
    if (typeof fen === "string" && fen !== game.fen()) {
      throw new RulesError("invalid-argument", `The moves lead to ${game.fen()}, not to ${quote(fen)}.`);
    }
    if (outcome && !isSameOutcome(outcome, game.outcome)) game.end(outcome);
    return game;
  }

  /** The player to move. */
  get turn(): Player {
    return PLAYERS[this.#timeline.position.side];
  }

  /** How the game ended, or `undefined` while it goes on. */
  get outcome(): Outcome | undefined {
    const { declared } = this[state];
    return declared?.plies === this.#played.length ? declared.outcome : this.#timeline.outcome();
  }

  /** A new copy of the board each time: changing it does not change the game. */
  get board(): Board {
    return toModelBoard(this.#timeline.position);
  }

  /** The moves played, oldest first. A frozen snapshot. */
  get history(): readonly Move[] {
    return Object.freeze([...this[state].history]);
  }

  /** The present position, with all four fields. */
  fen(): string {
    return this.#timeline.fen();
  }

  /**
   * The piece on a square such as `g3`, if any.
   * @throws {@link RulesError} `off-board` if there is no such square.
   */
  pieceAt(square: string): Piece | undefined {
    const piece = this.#timeline.position.board[requireSquare(square)];
    return piece === NO_PIECE ? undefined : toModelPiece(piece);
  }

  /**
   * The legal moves, in alphabetical order: all, those from a square, or those of an animal, named as in a move.
   * None once the game is over.
   * @throws {@link RulesError} `off-board` if there is no such square or animal.
   */
  moves(from?: string): Move[] {
    const square = from === undefined ? undefined : this.#squareOf(from);
    return (this.outcome ? [] : this.#timeline.position.moves())
      .filter((move) => square === undefined || moveFrom(move) === square)
      .map(unpackMove)
      .sort();
  }

  /** Whether a move is legal, and if not, why. Never throws. */
  check(move: MoveInput): MoveCheck {
    const verdict = this.#judge(move);
    return typeof verdict === "number" ? Object.freeze({ legal: true, move: unpackMove(verdict) }) : verdict;
  }

  /**
   * Plays a move, and forgets those that `redo` could have replayed.
   * @throws {@link RulesError} with the code, message and fields that `check` gives; `limit-exceeded` after
   * 100,000 plies.
   */
  play(move: MoveInput): Move {
    const verdict = this.#judge(move);
    if (typeof verdict !== "number") throw errorFor(verdict);
    if (this.#played.length === MAX_PLIES) {
      throw new RulesError("limit-exceeded", `A game has at most ${MAX_PLIES} plies.`);
    }
    this[state].undone = [];
    this[state].declared = undefined;
    return this.#make(verdict);
  }

  /** Takes back the last move, with any end that was declared after it. Returns that move, if any. */
  undo(): Move | undefined {
    const move = this.#played.pop();
    if (move === undefined) return undefined;
    this.#timeline.unmake(move);
    this[state].undone.push(move);
    return this[state].history.pop();
  }

  /** Restores what the last `undo` took back. Returns the move, if any. */
  redo(): Move | undefined {
    const move = this[state].undone.pop();
    return move === undefined ? undefined : this.#make(move);
  }

  /**
   * Ends the game with a loss for `player`, by default the one to move.
   * @throws {@link RulesError} `game-over`.
   */
  resign(player: Player = this.turn): void {
    this.#declare(outcomeOf(PLAYERS[sideOfPlayer(player) ^ 1], "resignation"));
  }

  /**
   * Ends the game with a draw.
   * @throws {@link RulesError} `game-over`.
   */
  agreeDraw(): void {
    this.#declare(outcomeOf("noOne", "agreement"));
  }

  /**
   * Ends the game by `timeout`, `abandonment` or `adjudication`, with `noOne` as the winner of a draw. It takes
   * `resignation` and `agreement` too.
   * @throws {@link RulesError} `game-over`; `invalid-argument` for a reason that only the board can give.
   */
  end(outcome: Outcome): void {
    requireOptions(outcome, ["winner", "reason"]);
    if (!DECLARED.includes(outcome.reason)) {
      const expected = `one of ${DECLARED.join(", ")}`;
      throw new RulesError("invalid-argument", `The reason is ${expected}, not ${quote(outcome.reason)}.`);
    }
    this.#declare(requireOutcome(outcomeOf(outcome.winner, outcome.reason)));
  }

  /** Withdraws an end that the board did not decide, and keeps the moves. Returns whether there was one. */
  reopen(): boolean {
    if (this[state].declared?.plies !== this.#played.length) return false;
    this[state].declared = undefined;
    return true;
  }

  /** What `JSON.stringify` writes, and `Game.fromJSON` reads. For a file, use `saveRecord`. */
  toJSON(): Pick<Game, "rules" | "startFen" | "history" | "outcome"> & { readonly fen: string } {
    const { rules, startFen, history, outcome } = this;
    return { rules, startFen, history, outcome, fen: this.fen() };
  }

  /** An independent game with the same past, and the same moves to redo. */
  clone(): Game {
    const copy = new Game({ fen: this.startFen, rules: this.rules });
    for (const move of this.#played) copy.#make(move);
    copy[state].undone = [...this[state].undone];
    copy[state].declared = this[state].declared;
    return copy;
  }

  /**
   * What Node's `console.log` shows, which would otherwise leave out the position.
   * @internal
   */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game(${this.fen()})`;
  }

  /** An animal that has been taken stands on `NO_SQUARE`, where no move starts. */
  #squareOf(name: string): number {
    const { squares, side } = this.#timeline.position;
    const animal = readAnimal(name);
    return animal === undefined ? requireSquare(name) : squares[pieceOf(side, animal)];
  }

  #judge(move: MoveInput): number | Refusal {
    const { outcome } = this;
    return outcome ? refusal("game-over", { outcome }) : judgeMove(this.#timeline.position, move);
  }

  #make(move: number): Move {
    const described = unpackMove(move);
    this.#timeline.make(move);
    this.#played.push(move);
    this[state].history.push(described);
    return described;
  }

  #declare(outcome: Outcome): void {
    if (this.outcome) throw errorFor(refusal("game-over", { outcome: this.outcome }));
    this[state].undone = [];
    this[state].declared = { outcome, plies: this.#played.length };
  }
}

/** Accepts a game from any copy of this package. */
export function requireGame(game: Game): void {
  if (typeof game?.fen === "function") return;
  throw new RulesError("invalid-argument", `Expected a game, got ${quote(game)}.`);
}

function requireSquare(name: string): number {
  const isText = typeof name === "string";
  const square = isText ? parseSquare(name.trim()) : undefined;
  if (square === undefined) throw new RulesError(isText ? "off-board" : "invalid-argument", offBoard(name));
  return square;
}
