import { type Rules, type RulesInput, resolveRules } from "../rules.js";
import { KEYS, keyOf, TURN_KEY } from "./hash-keys.js";
import { CAPTURED_SHIFT, MAX_MOVES, moveCaptured, moveFrom, movePiece, moveTo } from "./packed-move.js";
import { lastOf, NO_PIECE, ofSide, PIECE_COUNT, pieceOf, RAT } from "./pieces.js";
import { DENS, NO_SQUARE, SQUARE_COUNT, WATER_BITS } from "./squares.js";
import { LAKE_SHIFT, rowOf, stepTable } from "./step-table.js";

/**
 * The pieces and the side to move, made for searching: only `moves` allocates, and nothing checks its arguments.
 * A move is one integer: read it with `moveFrom` and the like, since its packing may change between releases.
 * It keeps no history, so repetitions and the capture clock are the caller's. Change it through its methods.
 */
export class Position {
  readonly rules: Rules;
  /** The piece on each square, or `NO_PIECE`. */
  readonly board: Uint8Array = new Uint8Array(SQUARE_COUNT).fill(NO_PIECE);
  /** The square of each piece, or `NO_SQUARE`. */
  readonly squares: Uint8Array = new Uint8Array(PIECE_COUNT).fill(NO_SQUARE);
  /** The set of pieces on the board: bit `piece` for each. */
  pieces = 0;
  /** The side to move: 0 for player 1, and 1 for player 2. */
  side = 0;
  /** 30 bits of a hash of the pieces and the side to move. Its values may change between releases. */
  hashLow = 0;
  /** 30 more bits of the hash. */
  hashHigh = 0;
  readonly #steps: Int32Array;

  /**
   * An empty board with player 1 to move. `parseFen` gives one that is set up.
   * @throws `RulesError` `unknown-rule`.
   */
  constructor(rules?: RulesInput) {
    this.rules = resolveRules(rules);
    this.#steps = stepTable(this.rules);
  }

  /**
   * Writes the moves of the side to move into `list` from `start`, and returns where they end. It needs room
   * for `MAX_MOVES`, and does not ask whether the game is over: see `winner`.
   */
  generate(list: Int32Array, start: number): number {
    const { board, squares } = this;
    const steps = this.#steps;
    const rats = this.#blockingRats() << LAKE_SHIFT;
    let end = start;
    for (let rest = ofSide(this.pieces, this.side); rest !== 0; ) {
      const piece = lastOf(rest);
      rest ^= 1 << piece;
      for (let at = rowOf(piece, squares[piece]), move = steps[at]; move !== 0; at += 2, move = steps[at]) {
        const occupant = board[moveTo(move)];
        if ((steps[at + 1] & (rats | (1 << occupant))) === 0)
          list[end++] = move | (occupant << CAPTURED_SHIFT);
      }
    }
    return end;
  }

  /** The moves that `generate` gives, in a new array. For use outside hot loops. */
  moves(): number[] {
    const list = new Int32Array(MAX_MOVES);
    return [...list.subarray(0, this.generate(list, 0))];
  }

  /** Plays a move that `generate` gave for this position. */
  make(move: number): void {
    const captured = moveCaptured(move);
    if (captured !== NO_PIECE) this.remove(captured);
    this.#shift(movePiece(move), moveFrom(move), moveTo(move));
  }

  /** Takes back the last move made. */
  unmake(move: number): void {
    this.#shift(movePiece(move), moveTo(move), moveFrom(move));
    const captured = moveCaptured(move);
    if (captured !== NO_PIECE) this.place(captured, moveTo(move));
  }

  /** Gives the turn to the other side. A second call takes that back. */
  pass(): void {
    this.side ^= 1;
    this.hashLow ^= KEYS[TURN_KEY];
    this.hashHigh ^= KEYS[TURN_KEY + 1];
  }

  /** Puts a piece that is off the board on an empty square where it `canStand`. */
  place(piece: number, square: number): void {
    this.board[square] = piece;
    this.squares[piece] = square;
    this.#toggle(piece, square);
  }

  /** Takes a piece that is on the board off it. */
  remove(piece: number): void {
    const square = this.squares[piece];
    this.board[square] = NO_PIECE;
    this.squares[piece] = NO_SQUARE;
    this.#toggle(piece, square);
  }

  /** The side that has entered the enemy den or taken the last enemy piece, or -1. */
  winner(): number {
    if (this.board[DENS[1]] !== NO_PIECE || ofSide(this.pieces, 1) === 0) return 0;
    if (this.board[DENS[0]] !== NO_PIECE || ofSide(this.pieces, 0) === 0) return 1;
    return -1;
  }

  /** The water squares, as `WATER_BITS`, on which a rat blocks the jumps of the side to move. */
  #blockingRats(): number {
    const enemy = WATER_BITS[this.squares[pieceOf(this.side ^ 1, RAT)]];
    return this.rules.ownRatBlocksJump ? enemy | WATER_BITS[this.squares[pieceOf(this.side, RAT)]] : enemy;
  }

  #shift(piece: number, from: number, to: number): void {
    this.board[from] = NO_PIECE;
    this.board[to] = piece;
    this.squares[piece] = to;
    this.side ^= 1;
    const left = keyOf(piece, from);
    const reached = keyOf(piece, to);
    this.hashLow ^= KEYS[left] ^ KEYS[reached] ^ KEYS[TURN_KEY];
    this.hashHigh ^= KEYS[left + 1] ^ KEYS[reached + 1] ^ KEYS[TURN_KEY + 1];
  }

  #toggle(piece: number, square: number): void {
    this.pieces ^= 1 << piece;
    this.hashLow ^= KEYS[keyOf(piece, square)];
    this.hashHigh ^= KEYS[keyOf(piece, square) + 1];
  }
}
