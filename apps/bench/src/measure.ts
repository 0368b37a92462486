import { cpus } from "node:os";

/** Work to time. It returns its result, so that the work cannot be optimised away and can be compared. */
export type Work<Result> = () => Result;

export interface Timing<Result> {
  /** The median over the rounds. */
  readonly ms: number;
  readonly result: Result;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Times rivals in turn, round after round, so that the machine's moods fall on all of them alike. */
export function race<Name extends string, Result>(
  rivals: Record<Name, Work<Result>>,
  { rounds = 9, warmUps = 2 } = {},
): Record<Name, Timing<Result>> {
  const entries = Object.entries<Work<Result>>(rivals);
  const times = entries.map((): number[] => []);
  const results: Result[] = [];
  for (let round = -warmUps; round < rounds; round++) {
    entries.forEach(([, work], index) => {
      globalThis.gc?.();
      const start = performance.now();
      results[index] = work();
      if (round >= 0) times[index].push(performance.now() - start);
    });
  }
  const timings = entries.map(([name], index) => [
    name,
    { ms: median(times[index]), result: results[index] },
  ]);
  return Object.fromEntries(timings);
}

/** Prints a measured figure beside its target, and whether it meets it. */
export function report(
  label: string,
  figure: number,
  target: { atLeast: number } | { atMost: number },
): void {
  const [met, wanted] =
    "atLeast" in target
      ? [figure >= target.atLeast, `at least ${rounded(target.atLeast)}`]
      : [figure <= target.atMost, `at most ${rounded(target.atMost)}`];
  console.log(`${met ? "met   " : "MISSED"}  ${label}: ${rounded(figure)} (target: ${wanted})`);
}

/** Three significant digits. */
export function rounded(figure: number): number {
  return Number(figure.toPrecision(3));
}

export function describeMachine(): string {
  return `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0].model}`;
}
