import { requireFields, requireList, requireNumber, requireWhole } from "../checks.js";
import { uncertain } from "./chance.js";

/** The chance of a value between `from` and `to`, both included. */
export interface HistogramBar {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** How to group chances. */
export interface HistogramOptions {
  /** The most bars to give. 12 by default. */
  readonly bars?: number | undefined;
}

/** The share of the whole that may be left out at each end. */
const TAIL = 0.0005;
const MAX_LENGTH = 10_000_000;

/**
 * Groups a list of chances, such as the `rounds` of `duelOdds`, into at most `bars` bars (12 by default) of
 * equal width. The bars cover at least 99.9% of the whole, leaving out the far ends.
 * @throws {@link ArenaError} `invalid-argument`; `limit-exceeded` past ten million chances.
 */
export function histogram(chances: readonly number[], options: HistogramOptions = {}): HistogramBar[] {
  const { bars = 12 } = requireFields(options, "The options", ["bars"]);
  const maxBars = requireWhole(bars, "The number of bars", 1);
  const checked = requireList(chances, "The chances", MAX_LENGTH).map((one) =>
    requireNumber(one, "A chance", 0, 1),
  );
  const total = sum(checked);
  if (total === 0) return [];

  const first = countWithin(checked, total * TAIL);
  const last = checked.length - 1 - countWithin(checked.toReversed(), total * TAIL);
  let width = Math.ceil((last - first + 1) / maxBars);
  // Fighters take turns, so odd and even lengths differ: bars of odd width would make a comb.
  if (width > 1 && width % 2 === 1) width++;

  const result: HistogramBar[] = [];
  for (let from = first; from <= last; from += width) {
    const inside = checked.slice(from, from + width);
    const chance = inside.includes(1) ? 1 : sum(inside) && uncertain(sum(inside));
    result.push(Object.freeze({ from, to: from + width - 1, chance }));
  }
  return result;
}

const sum = (chances: readonly number[]) => chances.reduce((total, chance) => total + chance, 0);

/** How many chances from the start add up to no more than `allowance`. */
function countWithin(chances: readonly number[], allowance: number): number {
  let spent = 0;
  return chances.findIndex((chance) => {
    spent += chance;
    return spent > allowance;
  });
}
