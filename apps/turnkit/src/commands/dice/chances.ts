import { formatChance } from "@arena/core";
import { type Dice, histogram } from "@arena/dice";
import { aligned, bar, COLUMNS } from "../../io/layout.js";

const LONGEST_BAR = 40;
const SHORTEST_BAR = 5;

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
  const parts = [summary(rolls), chart(rolls)];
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

function chart(rolls: readonly Dice[]): string {
  const bars = histogram(rolls);
  const tallest = Math.max(...bars.flatMap(({ chances }) => chances));

  const table = (barLength: number) => {
    const withBar = (cells: string[], drawn: string) => (barLength > 0 ? [...cells, drawn] : cells);
    const header = rolls.flatMap((_, index) =>
      withBar([rolls.length > 1 ? letterOf(index) : "Chance", "At least"], ""),
    );
    const rows = bars.map(({ from, to, chances }) => [
      from === to ? shown(from) : `${shown(from)}..${shown(to)}`,
      ...rolls.flatMap((each, index) =>
        withBar(
          to < each.min || from > each.max ? ["", ""] : [chances[index], each.atLeast(from)].map(percent),
          bar(chances[index] / tallest, barLength),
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
