/** Dice of one kind, rolled together: `4d6kh3`. */
export interface Pool {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
  /** How many of the dice count: the highest (`h`) or the lowest (`l`). */
  readonly kept: number;
  readonly keep: "h" | "l";
}

export const dropsSome = ({ kept, count }: Pool) => kept < count;

/** How far apart its lowest and highest totals are. */
export const spreadOf = ({ kept, sides }: Pool) => kept * (sides - 1);

/** Keeping the lowest mirrors the chances of keeping the highest, and so does subtracting. */
export const isMirrored = ({ keep, sign }: Pool) => (keep === "l") !== sign < 0;

export const sum = (pools: readonly Pool[], of: (pool: Pool) => number) =>
  pools.reduce((total, pool) => total + of(pool), 0);
