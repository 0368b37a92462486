import type { Chance } from "./chances/statistics.js";
import { refuse, requireOptions } from "./checks.js";
import { type Dice, toDice } from "./dice.js";

/** The totals from `from` to `to`, both included. */
export interface HistogramBar {
  readonly from: number;
  readonly to: number;
  /** The chance of a total among them, for each roll in turn. */
  readonly chances: readonly number[];
}

/** How to group totals. */
export interface HistogramOptions {
  /** The most bars to give, from 2. 40 by default. */
  readonly bars?: number | undefined;
}

type Span = Pick<HistogramBar, "from" | "to">;

/** The percentage that may be left out at each end of a long list of totals. */
const TAIL = 0.05;

/**
 * The chances of some rolls over the same ranges of totals, in rising order, for a chart. If the totals are few, each has
 * a bar. Otherwise the far ends go, leaving 99.9% of each roll at least, and the rest may be grouped in round steps.
 * @throws {@link DiceError} `invalid-argument`; what {@link dice} and the chances throw.
 */
export function histogram(rolls: readonly (Dice | string)[], options: HistogramOptions = {}): HistogramBar[] {
  if (!Array.isArray(rolls) || rolls.length === 0) refuse("The rolls", "a list of dice", rolls);
  const { bars = 40 } = requireOptions(options, "The options of a histogram", ["bars"]);
  if (!Number.isInteger(bars) || bars < 2) refuse("The number of bars", "a whole number of at least 2", bars);
  const all = Array.from(rolls, toDice);
  const lists = all.map((each) => each.chances());
  const totals = [...new Set(lists.flat().map(({ total }) => total))].sort((a, b) => a - b);
  const spans = spansOf(all, totals, bars);
  const columns = lists.map((list) => chancesIn(spans, list));
  return spans.map((span, row) =>
    Object.freeze({ ...span, chances: Object.freeze(columns.map((column) => column[row])) }),
  );
}

function spansOf(rolls: readonly Dice[], totals: readonly number[], bars: number): Span[] {
  const isLong = totals.length > bars || rolls.some(({ min, max }) => max - min === Infinity);
  const tail = isLong ? TAIL : 0;
  const low = Math.min(...rolls.map((each) => each.percentile(tail)));
  const high = Math.max(...rolls.map((each) => each.percentile(100 - tail)));
  const likely = totals.filter((total) => total >= low && total <= high);
  if (likely.length <= bars) return likely.map((total) => ({ from: total, to: total }));

  const step = roundStep((high - low) / (bars - 1));
  const spans = new Map<number, Span>();
  for (const total of totals) {
    const row = Math.ceil(total / step);
    spans.set(row, { from: spans.get(row)?.from ?? total, to: total });
  }
  return [...spans.values()].filter(({ from, to }) => to >= low && from <= high);
}

/** The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that reaches `least`. */
function roundStep(least: number): number {
  const unit = 10 ** Math.floor(Math.log10(least));
  return unit * ([1, 2, 5].find((factor) => unit * factor >= least) ?? 10);
}

/** Both lists rise, so one pass serves. A span that holds every total is certain, whatever the rounding. */
function chancesIn(spans: readonly Span[], list: readonly Chance[]): number[] {
  let next = 0;
  return spans.map(({ from, to }) => {
    while (next < list.length && list[next].total < from) next++;
    const first = next;
    let sum = 0;
    while (next < list.length && list[next].total <= to) sum += list[next++].chance;
    return next - first === list.length ? 1 : Math.min(sum, 1);
  });
}
