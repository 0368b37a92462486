import { type FenFields, formatFen, moveNumberAfter, pliesBefore } from "./fen.js";
import { moveCaptured } from "./generator/packed-move.js";
import { NO_PIECE } from "./generator/pieces.js";
import type { Position } from "./generator/position.js";
import { judgeOutcome, type Outcome } from "./outcome.js";

/** A position with the past that the draw rules need: the capture clock, and how often each position stood. */
export class Timeline {
  readonly position: Position;
  /** The clock at the start and after each ply. */
  readonly #clocks: number[];
  /** Plies since player 1's move 1, at the start. */
  readonly #firstPly: number;
  readonly #occurrences = new Map<string, number>();

  constructor(start: FenFields) {
    this.position = start.position;
    this.#clocks = [start.captureClock];
    this.#firstPly = pliesBefore(start);
    this.#count(1);
  }

  get #captureClock(): number {
    return this.#clocks[this.#clocks.length - 1];
  }

  make(move: number): void {
    this.#clocks.push(moveCaptured(move) === NO_PIECE ? this.#captureClock + 1 : 0);
    this.position.make(move);
    this.#count(1);
  }

  unmake(move: number): void {
    this.#count(-1);
    this.position.unmake(move);
    this.#clocks.pop();
  }

  outcome(): Outcome | undefined {
    return judgeOutcome(this.position, this.#captureClock, this.#count(0));
  }

  fen(): string {
    const moveNumber = moveNumberAfter(this.#firstPly + this.#clocks.length - 1);
    return formatFen({ position: this.position, captureClock: this.#captureClock, moveNumber });
  }

  /** Adds to the occurrences of the present position, and returns them. The key is exact, where a hash is not. */
  #count(change: number): number {
    const key = String.fromCharCode(this.position.side, ...this.position.squares);
    const count = (this.#occurrences.get(key) ?? 0) + change;
    if (count === 0) this.#occurrences.delete(key);
    else this.#occurrences.set(key, count);
    return count;
  }
}
