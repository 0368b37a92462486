/**
 * Evenly spaced values that are equally likely. Every distribution here is a list of runs, so a range costs
 * the same however wide it is.
 */
export interface Run {
  readonly first: number;
  readonly step: number;
  readonly count: number;
  /** The chance of the whole run, which its values share. */
  readonly chance: number;
}

export function single(value: number, chance: number): Run {
  return { first: value, step: 1, count: 1, chance };
}

export function lastOf({ first, step, count }: Run): number {
  return first + step * (count - 1);
}

/**
 * The same distribution, with every value below 0 raised to 0 and every value above `ceiling` lowered to it.
 */
export function clamped(runs: readonly Run[], ceiling = Number.POSITIVE_INFINITY): Run[] {
  const between: Run[] = [];
  let atZero: Run | undefined;
  let atCeiling: Run | undefined;
  for (const run of runs) {
    const { first, step, count, chance } = run;
    if (first > 0 && lastOf(run) < ceiling) {
      between.push(run);
      continue;
    }
    const from = countBelow(run, 1);
    const to = countBelow(run, ceiling);
    if (from > 0) atZero = single(0, (atZero?.chance ?? 0) + chance * (from / count));
    if (to > from)
      between.push({
        first: first + from * step,
        step,
        count: to - from,
        chance: chance * ((to - from) / count),
      });
    if (to < count) atCeiling = single(ceiling, (atCeiling?.chance ?? 0) + chance * ((count - to) / count));
  }
  if (atZero) between.unshift(atZero);
  if (atCeiling) between.push(atCeiling);
  return between;
}

function countBelow({ first, step, count }: Run, bound: number): number {
  return Math.max(0, Math.min(count, Math.ceil((bound - first) / step)));
}
