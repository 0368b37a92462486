// The chances of a large sum of dice take up to a second to work out. A sketch of them takes microseconds.
import { dropsSome, isMirrored, type Pool, spreadOf } from "./pool.js";
import type { Run } from "./run.js";

const MAX_RUNS = 48;
/** A pool's totals further than this many standard deviations from their mean are left out. */
const REACH = 6;
/** Stands in for 0 where that would be divided by. */
const TINY = 1e-12;

/** A few runs with the mean of the sum and about its variance, in the shape of a beta-binomial. */
export function sketchOf(pools: readonly Pool[], lowest: number): Run[] {
  let [low, mean, high, variance] = [lowest, lowest, lowest, 0];
  for (const pool of pools) {
    const [ownMean, ownVariance] = [meanOf(pool), varianceOf(pool)];
    const reach = REACH * Math.sqrt(ownVariance);
    low += Math.max(0, Math.floor(ownMean - reach));
    high += Math.min(spreadOf(pool), Math.ceil(ownMean + reach));
    mean += ownMean;
    variance += ownVariance;
  }
  low = Math.max(low, Math.floor(mean - REACH * Math.sqrt(variance)));
  high = Math.min(high, Math.ceil(mean + REACH * Math.sqrt(variance)));

  const count = Math.ceil((high - low + 1) / MAX_RUNS);
  const last = Math.floor((high - low) / count);
  const first = high + 1 - count * (last + 1);
  const chances = betaBinomial(last, (mean - first - (count - 1) / 2) / count, variance / count ** 2);
  return chances.map((chance, index) => ({ first: first + index * count, step: 1, count, chance }));
}

/** The chances of 0 to `last`, as near to the mean and the variance as that family comes. */
function betaBinomial(last: number, mean: number, variance: number): number[] {
  const share = Math.max(TINY, Math.min(1 - TINY, mean / last));
  const excess = variance / (last * share * (1 - share)) - 1;
  const size = Math.max(1, (last - 1) / Math.max(TINY, excess) - 1);
  const [alpha, beta] = [size * share, size * (1 - share)];
  // In logarithms, as the two ends can be further apart than floating point reaches.
  const logs = [0];
  for (let value = 0; value < last; value++) {
    const rest = last - value;
    logs.push(logs[value] + Math.log((rest * (value + alpha)) / ((value + 1) * (rest - 1 + beta))));
  }
  const peak = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - peak));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Counted from the pool's lowest total. */
function meanOf(pool: Pool): number {
  if (!dropsSome(pool)) return spreadOf(pool) / 2;
  return isMirrored(pool) ? shortfallOf(pool) : spreadOf(pool) - shortfallOf(pool);
}

/** How far the highest dice are from their top faces in all, on average, to within a hundredth. */
function shortfallOf({ count, sides, kept }: Pool): number {
  // With many faces, the Euler-Maclaurin formula gives the sum below.
  if (sides >= count)
    return (sides * kept * (kept + 1)) / (2 * (count + 1)) - kept / 2 + count / (12 * sides);
  // At each face, a point is lost for each kept die that is not above it.
  let lost = 0;
  for (let face = 1; face < sides; face++) {
    let chance = (face / sides) ** count;
    for (let above = 0; above < kept; above++) {
      lost += (kept - above) * chance;
      chance *= ((count - above) * (sides - face)) / ((above + 1) * face);
    }
  }
  return lost;
}

/** Exact when every die is kept. Otherwise that of dice with a continuum of faces. */
function varianceOf({ count, sides, kept }: Pool): number {
  // The dice cut their range into `count + 1` gaps, and each gap counts once for each kept die above it.
  const gaps = count + 1;
  const mean = (kept * (gaps - (kept + 1) / 2)) / gaps;
  const meanSquare = ((gaps - kept) * kept ** 2 + ((kept - 1) * kept * (2 * kept - 1)) / 6) / gaps;
  return ((sides ** 2 - 1) * (meanSquare - mean ** 2)) / (gaps + 1);
}
