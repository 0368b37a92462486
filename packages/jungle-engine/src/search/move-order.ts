import { animalOf, MAX_MOVES, moveCaptured, NO_PIECE, type Position } from "@jungle/rules/position";
import { stormsDen } from "./dens.js";
import { MAX_PLY } from "./score.js";

const TABLE_MOVE = 1 << 28;
const STORM = 1 << 27;
const CAPTURE = 1 << 26;
const KILLER = 1 << 24;
const HISTORY_LIMIT = 16_384;
/** Bits of a packed move that tell quiet moves apart, and the fewer that name its piece and destination. */
const QUIET_BITS = 16;
const ARRIVAL_BITS = 10;

const quietIndex = (move: number) => move & ((1 << QUIET_BITS) - 1);
const arrival = (move: number) => move & ((1 << ARRIVAL_BITS) - 1);
const pairIndex = (earlier: number, move: number) => (arrival(earlier) << ARRIVAL_BITS) | arrival(move);

/**
 * The move lists of the line being searched, and what has been learnt about which moves to try first: the
 * table's move, a step on an unguarded trap, captures, the move that last refuted a sibling, then quiet moves by their record.
 */
export class MoveOrder {
  /** Ply `p` owns the `MAX_MOVES` slots from `p * MAX_MOVES`. */
  readonly moves = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly #ranks = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly #killers = new Int32Array(MAX_PLY + 2);
  readonly #history = new Int16Array(1 << QUIET_BITS);
  /** The record of a move as the answer to the last one, and as the sequel to the one before. */
  readonly #pairs = new Int16Array(1 << (2 * ARRIVAL_BITS));

  /** Moves those that go before the ordinary quiet ones to the front of the ply's list, and returns where they end. */
  rankUrgent(position: Position, ply: number, end: number, tableMove: number): number {
    const { moves } = this;
    const killer = this.#killers[ply];
    this.#killers[ply + 2] = 0;
    let urgentEnd = ply * MAX_MOVES;
    for (let at = urgentEnd; at < end; at++) {
      const move = moves[at];
      let rank = KILLER;
      if (move === tableMove) rank = TABLE_MOVE;
      else if (moveCaptured(move) !== NO_PIECE) rank = CAPTURE + animalOf(moveCaptured(move));
      else if (stormsDen(position, move)) rank = STORM;
      else if (move !== killer) continue;
      moves[at] = moves[urgentEnd];
      moves[urgentEnd] = move;
      this.#ranks[urgentEnd++] = rank;
    }
    return urgentEnd;
  }

  /** Ranks the rest. That is slow, and many nodes are cut off before they need it. */
  rankQuiet(start: number, end: number, last: number, beforeLast: number): void {
    for (let at = start; at < end; at++) this.#ranks[at] = this.record(this.moves[at], last, beforeLast);
  }

  /** Swaps the best of the moves left into slot `at`, and returns it. Most nodes never need a full sort. */
  pick(at: number, end: number): number {
    const { moves } = this;
    const ranks = this.#ranks;
    let best = at;
    let bestRank = ranks[at];
    for (let other = at + 1; other < end; other++) {
      if (ranks[other] <= bestRank) continue;
      best = other;
      bestRank = ranks[other];
    }
    const move = moves[best];
    moves[best] = moves[at];
    ranks[best] = ranks[at];
    moves[at] = move;
    return move;
  }

  /** How well a quiet move has done, within three times `HISTORY_LIMIT` either way. */
  record(move: number, last: number, beforeLast: number): number {
    const pairs = this.#pairs;
    return (
      this.#history[quietIndex(move)] + pairs[pairIndex(last, move)] + pairs[pairIndex(beforeLast, move)]
    );
  }

  /** Credits the quiet move in slot `at` with a cutoff, at the cost of the quiet moves tried before it. */
  reward(ply: number, at: number, depth: number, last: number, beforeLast: number): void {
    const bonus = Math.min(160 * depth - 60, 1600);
    this.#killers[ply] = this.moves[at];
    for (let tried = ply * MAX_MOVES; tried <= at; tried++) {
      const move = this.moves[tried];
      if (moveCaptured(move) !== NO_PIECE) continue;
      const change = tried === at ? bonus : -bonus;
      nudge(this.#history, quietIndex(move), change);
      nudge(this.#pairs, pairIndex(last, move), change);
      nudge(this.#pairs, pairIndex(beforeLast, move), change);
    }
  }

  clear(): void {
    for (const table of [this.#killers, this.#history, this.#pairs]) table.fill(0);
  }
}

/** Moves a record towards a limit that it never passes, so that old evidence fades. */
function nudge(table: Int16Array, index: number, change: number): void {
  table[index] += change - (((table[index] * Math.abs(change)) / HISTORY_LIMIT) | 0);
}
