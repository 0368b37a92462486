import { ok, throws } from "node:assert";
import { dice } from "@arena/dice";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { type PMF, parse, pmfCache, setCachingEnabled } from "@yipe/dice";
import { builderPMFCache, d6, roll } from "@yipe/dice/builder";
import { median, race, report, rounded } from "../measure.js";

const ROUND_MS = 50;
const ROUNDS = 21;

/** `@arena/dice` against rpg-dice-roller for rolls, and against `@yipe/dice` for chances. */
export default function diceBenchmark(): void {
  for (const text of ["2d6+3", "4d6kh3", "3d6!"]) readAndRoll(text);

  setCachingEnabled(false);
  chances("8d6", () => parse("8d6"));
  chances("100d6", () => parse("100d6"));
  // Its parser goes through every way in which the dice can fall. Its builder is far quicker here.
  chances("4d6kh3", () => roll(4, d6).keepHighest(4, 3).toPMF());

  for (const text of ["7d10!!kh3", "30d20kh10", "40d12dl5"]) chancesAgainstRolling(text);
  for (const text of ["1000d1000", "500d100kh250", "1d5000*1d5000", "1d2000/1d2000", "(1d1000)d6"])
    refusal(text);
}

interface Timing {
  /** For one call: the median over the rounds. */
  readonly microseconds: number;
  /** Of all the rounds, with the mean of what they gave. */
  readonly calls: number;
  readonly mean: number;
}

/**
 * Calls each rival in turn for the same time, round after round. It does not collect garbage between rounds, as
 * `race` does: that throws compiled code away, and these calls are too short to hide compiling it again.
 */
function perCall<Name extends string>(
  rivals: Record<Name, () => number>,
  batch: number,
): Record<Name, Timing> {
  const entries = Object.entries<() => number>(rivals);
  const tallies = entries.map(() => ({ times: [] as number[], calls: 0, sum: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    entries.forEach(([, work], index) => {
      const tally = tallies[index];
      const start = performance.now();
      let calls = 0;
      for (; performance.now() < start + ROUND_MS; calls += batch) {
        for (let call = 0; call < batch; call++) tally.sum += work();
      }
      tally.times.push((1000 * (performance.now() - start)) / calls);
      tally.calls += calls;
    });
  }
  const timings = tallies.map(({ times, calls, sum }, index) => [
    entries[index][0],
    { microseconds: median(times), calls, mean: sum / calls },
  ]);
  return Object.fromEntries(timings);
}

const shown = ({ microseconds }: Timing) => `${rounded(microseconds)} µs`;

/** Requires the mean of some rolls to lie within 5 standard errors of the computed mean. */
function assertAgrees(text: string, { calls, mean }: Timing): void {
  const computed = dice(text);
  const allowed = (5 * computed.deviation) / Math.sqrt(calls);
  ok(Math.abs(mean - computed.mean) <= allowed, `${text} averages ${mean}, not ${computed.mean}`);
}

function readAndRoll(text: string): void {
  const read = dice(text);
  const { ours, peer, total } = perCall(
    {
      ours: () => dice(text).roll().total,
      peer: () => new DiceRoll(text).total,
      total: () => read.rollTotal(),
    },
    100,
  );
  for (const rival of [ours, peer, total]) assertAgrees(text, rival);
  console.log(
    `read and roll ${text}: ${shown(ours)}; rpg-dice-roller ${shown(peer)}; rollTotal alone ${shown(total)}`,
  );
  report(`times as fast as rpg-dice-roller, ${text}`, peer.microseconds / ours.microseconds, { atLeast: 5 });
}

function chances(text: string, computeByPeer: () => Pick<PMF, "mean" | "pAt">): void {
  const uncached = () => {
    pmfCache.clear();
    builderPMFCache.clear();
    return computeByPeer();
  };
  const { ours, peer } = perCall({ ours: () => dice(text).mean, peer: () => uncached().mean() }, 10);
  const theirs = uncached();
  ok(Math.abs(ours.mean - peer.mean) < 1e-6, `the means of ${text} differ`);
  for (const { total, chance } of dice(text).chances())
    ok(Math.abs(theirs.pAt(total) - chance) < 1e-9, `the chances of ${total} on ${text} differ`);
  console.log(`chances of ${text}: ${shown(ours)}; @yipe/dice ${shown(peer)}`);
  report(`times as fast as @yipe/dice, ${text}`, peer.microseconds / ours.microseconds, { atLeast: 5 });
}

function chancesAgainstRolling(text: string): void {
  const { ours, peer } = perCall({ ours: () => dice(text).mean, peer: () => new DiceRoll(text).total }, 10);
  assertAgrees(text, peer);
  console.log(`chances of ${text}: ${shown(ours)}; one roll of rpg-dice-roller ${shown(peer)}`);
  report(`chances of ${text}, in rolls`, ours.microseconds / peer.microseconds, { atMost: 1000 });
}

function refusal(text: string): void {
  const refuse = () => throws(() => dice(text).mean, { code: "limit-exceeded" });
  report(`ms to refuse ${text}`, race({ refuse }, { rounds: 1, warmUps: 0 }).refuse.ms, { atMost: 1000 });
}
