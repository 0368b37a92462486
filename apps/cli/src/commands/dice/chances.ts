import { formatChance } from "@arena/core";
import type { Dice } from "@arena/dice";
import { aligned } from "../../io/layout.js";

const COLUMNS = 80;
const MAX_ROWS = 40;
const LONGEST_BAR = 40;
const SHORTEST_BAR = 5;
/** The percentage that may be left out at each end of a long list of totals. */
const TAIL = 0.05;

/** The totals of one row of the histogram, both included. */
interface Span {
  readonly from: number;
  readonly to: number;
}

/** `min` or `max` is `null` where there is no end. Each roll after the first is also set against the first. */
export function chancesAsJson(rolls: readonly Dice[]): object[] {
  return rolls.map((each, index) => ({
    notation: each.notation,
    mean: each.mean,
    deviation: each.deviation,
    min: each.min,
    median: each.percentile(50),
    max: each.max,
    againstFirst: index === 0 ? undefined : each.against(rolls[0]),
    chances: each.chances().map(({ total, chance }) => ({ total, chance, atLeast: each.atLeast(total) })),
  }));
}

export function describeChances(rolls: readonly Dice[]): string {
  const parts = [summary(rolls), histogram(rolls)];
  if (rolls.length > 1) parts.push(contests(rolls));
  return parts.join("\n\n");
}

/** Several rolls are called A, B, C and so on. */
const letterOf = (index: number) => String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));

const shown = (total: number) => (Number.isFinite(total) ? String(Number(total.toFixed(4))) : "none");

const percent = (chance: number) => formatChance(chance);

function summary(rolls: readonly Dice[]): string {
  const rows = rolls.map((each, index) => [
    rolls.length > 1 ? `${letterOf(index)}: ${each}` : `${each}`,
    each.mean.toFixed(2),
    each.deviation.toFixed(2),
    ...[each.min, each.percentile(50), each.max].map(shown),
  ]);
  return aligned([["Dice", "Mean", "Deviation", "Min", "Median", "Max"], ...rows], [0]);
}

function contests([first, ...others]: readonly Dice[]): string {
  const rows = others.map((other, index) => {
    const { higher, equal, lower } = first.against(other);
    return [`A against ${letterOf(index + 1)}`, ...[higher, equal, lower].map(percent)];
  });
  return aligned([["", "Higher", "Equal", "Lower"], ...rows], [0]);
}

function histogram(rolls: readonly Dice[]): string {
  const spans = spansOf(rolls);
  const chances = rolls.map((each) => chancesIn(each, spans));
  const tallest = Math.max(...chances.flat());

  const table = (barLength: number) => {
    const withBar = (cells: string[], bar: string) => (barLength > 0 ? [...cells, bar] : cells);
    const header = rolls.flatMap((_, index) =>
      withBar([rolls.length > 1 ? letterOf(index) : "Chance", "At least"], ""),
    );
    const rows = spans.map(({ from, to }, row) => [
      from === to ? shown(from) : `${shown(from)}..${shown(to)}`,
      ...rolls.flatMap((each, index) =>
        withBar(
          to < each.min || from > each.max
            ? ["", ""]
            : [chances[index][row], each.atLeast(from)].map(percent),
          "#".repeat(Math.round((barLength * chances[index][row]) / tallest)),
        ),
      ),
    ]);
    return aligned(
      [["Total", ...header], ...rows],
      barLength > 0 ? rolls.map((_, index) => 3 + 3 * index) : [],
    );
  };

  const bare = table(0);
  const room = Math.floor((COLUMNS - bare.indexOf("\n")) / rolls.length) - "  ".length;
  return room < SHORTEST_BAR ? bare : table(Math.min(room, LONGEST_BAR));
}

/** A row for each total if they are few. Otherwise the far ends go, and the rest may be grouped in round steps. */
function spansOf(rolls: readonly Dice[]): Span[] {
  const every = new Set(rolls.flatMap((each) => each.chances().map(({ total }) => total)));
  const totals = [...every].sort((a, b) => a - b);
  const isLong = totals.length > MAX_ROWS || rolls.some(({ min, max }) => max - min === Infinity);
  const low = Math.min(...rolls.map((each) => each.percentile(isLong ? TAIL : 0)));
  const high = Math.max(...rolls.map((each) => each.percentile(isLong ? 100 - TAIL : 100)));
  const likely = totals.filter((total) => total >= low && total <= high);
  if (likely.length <= MAX_ROWS) return likely.map((total) => ({ from: total, to: total }));

  const least = (high - low) / (MAX_ROWS - 1);
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((factor) => unit * factor >= least) ?? 10);
  const spans = new Map<number, Span>();
  for (const total of totals) {
    const row = Math.ceil(total / step);
    spans.set(row, { from: spans.get(row)?.from ?? total, to: total });
  }
  return [...spans.values()].filter(({ from, to }) => to >= low && from <= high);
}

function chancesIn(roll: Dice, spans: readonly Span[]): number[] {
  const chances = roll.chances();
  return spans.map(({ from, to }) => {
    const inside = chances.filter(({ total }) => total >= from && total <= to);
    return inside.length === chances.length
      ? 1
      : Math.min(
          1,
          inside.reduce((sum, { chance }) => sum + chance, 0),
        );
  });
}
