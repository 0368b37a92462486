import type { Rules } from "@jungle/rules";
import type { Position } from "@jungle/rules/position";
import { countOf, MAX_TABLE_PIECES, membersOf, Solver, slotOf, type Table } from "./solve.js";

export const UNKNOWN = -1;
/** A table of three pieces takes 1 MB. The 64 tables of two take as much together, and are all kept. */
const MAX_LARGE_TABLES = 16;

const hasBothSides = (pieces: number) => (pieces & 0xff) !== 0 && pieces >> 8 !== 0;
const afterOneCapture = (pieces: number) =>
  membersOf(pieces)
    .map((piece) => pieces ^ (1 << piece))
    .filter(hasBothSides);

/** The endgame tables of one set of rules, built on demand. */
export class Endgames {
  readonly #rules: Rules;
  /** By their set of pieces, the least recently wanted first. */
  readonly #tables = new Map<number, Table>();
  /** A table that ran out of time, to be carried on with. */
  #unfinished:
    | { readonly pieces: number; readonly solver: Solver; readonly steps: Iterator<void> }
    | undefined;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** The table's value for a game in progress, or `UNKNOWN` if that table is not built. */
  lookUp(position: Position): number {
    const table = this.#tables.get(position.pieces);
    return table === undefined ? UNKNOWN : table[slotOf(position)];
  }

  /**
   * Builds the table of a set of pieces, or those one capture away from a set that is one too large. It asks
   * `mayGoOn` before each step, and returns whether it finished.
   */
  prepare(pieces: number, mayGoOn: () => boolean): boolean {
    const count = countOf(pieces);
    if (count > MAX_TABLE_PIECES + 1) return false;
    if (!afterOneCapture(pieces).every((smaller) => this.prepare(smaller, mayGoOn))) return false;
    if (count > MAX_TABLE_PIECES) return true;
    const table = this.#tables.get(pieces) ?? this.#build(pieces, mayGoOn);
    if (table) this.#keep(pieces, table);
    return table !== undefined;
  }

  #build(pieces: number, mayGoOn: () => boolean): Table | undefined {
    while (mayGoOn()) {
      if (this.#unfinished?.pieces !== pieces) {
        const solver = new Solver(pieces, this.#rules, (position) => this.lookUp(position));
        this.#unfinished = { pieces, solver, steps: solver.steps() };
      }
      const { solver, steps } = this.#unfinished;
      if (!steps.next().done) continue;
      this.#unfinished = undefined;
      return solver.table;
    }
    return undefined;
  }

  #keep(pieces: number, table: Table): void {
    this.#tables.delete(pieces);
    this.#tables.set(pieces, table);
    const large = [...this.#tables.keys()].filter((set) => countOf(set) === MAX_TABLE_PIECES);
    if (large.length > MAX_LARGE_TABLES) this.#tables.delete(large[0]);
  }
}
