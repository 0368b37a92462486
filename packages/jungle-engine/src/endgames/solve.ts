// Retrograde analysis of one set of two or three pieces.
//
// A table has a slot for each side to move and each square of each piece, six bits apiece. A slot holds DRAWN,
// or one more than the plies to the end: an odd number of plies is a win for the side to move.
import type { Rules } from "@jungle/rules";
import {
  canStand,
  DENS,
  MAX_MOVES,
  moveCaptured,
  moveFrom,
  movePiece,
  moveTo,
  NO_PIECE,
  PIECE_COUNT,
  Position,
  SQUARE_COUNT,
} from "@jungle/rules/position";

export const MAX_TABLE_PIECES = 3;
export const DRAWN = 0;
/** About how many positions the solver visits between two pauses. */
export const STEP_SIZE = 256;
/** In place of a count of moves left to refute, for a position that has a way not to lose. */
const NEVER_LOST = 255;

export type Table = Uint16Array;

export const isWin = (value: number): boolean => value !== DRAWN && value % 2 === 0;

export function countOf(pieces: number): number {
  let count = 0;
  for (let rest = pieces; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function membersOf(pieces: number): number[] {
  return Array.from({ length: PIECE_COUNT }, (_, piece) => piece).filter((piece) => pieces & (1 << piece));
}

/** The lowest-numbered piece has the lowest six bits, and the side to move the highest bit. */
export function slotOf({ pieces, squares, side }: Position): number {
  let slot = side;
  for (let rest = pieces; rest !== 0; ) {
    const piece = 31 - Math.clz32(rest);
    rest ^= 1 << piece;
    slot = (slot << 6) | squares[piece];
  }
  return slot;
}

/** Fills one table, in steps short enough for a search to keep its deadline. */
export class Solver {
  readonly table: Table;
  readonly #position: Position;
  readonly #members: number[];
  /** The value of a position after a capture, from a smaller table. */
  readonly #lookUp: (position: Position) => number;
  /** How many of each position's moves are not yet known to lose. */
  readonly #open: Uint8Array;
  /** The value that each position has if all its moves lose, as far as its captures decide that. */
  readonly #slowestLoss: Uint16Array;
  /** Slots by their value. One whose value has since improved is skipped. */
  readonly #queues: number[][] = [];
  readonly #moves = new Int32Array(MAX_MOVES);

  constructor(pieces: number, rules: Rules, lookUp: (position: Position) => number) {
    this.#position = new Position(rules);
    this.#members = membersOf(pieces);
    this.#lookUp = lookUp;
    const size = 2 << (6 * this.#members.length);
    this.table = new Uint16Array(size);
    this.#open = new Uint8Array(size);
    this.#slowestLoss = new Uint16Array(size);
  }

  *steps(): Generator<void> {
    for (let first = 0; first < this.table.length; first += STEP_SIZE) {
      for (let slot = first; slot < first + STEP_SIZE; slot++) if (this.#setUp(slot)) this.#survey(slot);
      yield;
    }
    let visits = 0;
    for (let value = 1; value < this.#queues.length; value++) {
      for (const slot of this.#queues[value] ?? []) {
        if (this.table[slot] === value) this.#spread(slot, value);
        if (++visits % STEP_SIZE === 0) yield;
      }
    }
  }

  /** Whether the slot stands for a game in progress. If so, the solver's position shows it. */
  #setUp(slot: number): boolean {
    const position = this.#position;
    const members = this.#members;
    for (const piece of members) if (position.pieces & (1 << piece)) position.remove(piece);
    let rest = slot;
    for (const piece of members) {
      const square = rest & 63;
      if (square === SQUARE_COUNT || position.board[square] !== NO_PIECE || !canStand(piece, square))
        return false;
      position.place(piece, square);
      rest >>= 6;
    }
    if (position.side !== rest) position.pass();
    return position.winner() < 0;
  }

  /** Counts a position's quiet moves, and values those that leave the table: captures and den entries. */
  #survey(slot: number): void {
    const position = this.#position;
    const count = position.generate(this.#moves, 0);
    let isSafe = count === 0 && position.rules.noMoveIsDraw;
    let open = 0;
    let slowestLoss = 1;
    for (let at = 0; at < count; at++) {
      const move = this.#moves[at];
      if (moveCaptured(move) === NO_PIECE && moveTo(move) !== DENS[position.side ^ 1]) {
        open++;
        continue;
      }
      position.make(move);
      const reply = position.winner() >= 0 ? 1 : this.#lookUp(position);
      position.unmake(move);
      if (isWin(reply)) slowestLoss = Math.max(slowestLoss, reply + 1);
      else isSafe = true;
      if (reply !== DRAWN && !isWin(reply)) this.#offer(slot, reply + 1);
    }
    this.#open[slot] = isSafe ? NEVER_LOST : open;
    this.#slowestLoss[slot] = slowestLoss;
    if (!isSafe && open === 0) this.#offer(slot, slowestLoss);
  }

  /**
   * Passes a final value on to the positions one ply before. Any quiet move can be played backwards, so those
   * are found by letting the side that has just moved move again.
   */
  #spread(slot: number, value: number): void {
    const position = this.#position;
    this.#setUp(slot);
    position.pass();
    const turned = slot ^ (this.table.length >> 1);
    const count = position.generate(this.#moves, 0);
    for (let at = 0; at < count; at++) {
      const move = this.#moves[at];
      if (moveCaptured(move) !== NO_PIECE || moveTo(move) === DENS[position.side ^ 1]) continue;
      const before =
        turned ^ ((moveFrom(move) ^ moveTo(move)) << (6 * this.#members.indexOf(movePiece(move))));
      if (!isWin(value)) this.#offer(before, value + 1);
      else if (--this.#open[before] === 0)
        this.#offer(before, Math.max(value + 1, this.#slowestLoss[before]));
    }
  }

  #offer(slot: number, value: number): void {
    if (this.table[slot] !== DRAWN && this.table[slot] <= value) return;
    this.table[slot] = value;
    this.#queues[value] ??= [];
    this.#queues[value].push(slot);
  }
}
