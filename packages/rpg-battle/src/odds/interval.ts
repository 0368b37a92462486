/** The bounds of a chance, both included. */
export interface ConfidenceInterval {
  readonly low: number;
  readonly high: number;
}

/** The standard deviations on each side that hold 95% of a normal distribution. */
const USUAL_DEVIATIONS = 1.96;

/** Wilson's score interval, which stays honest when one side wins every battle. */
export function intervalOf(wins: number, battles: number, deviations = USUAL_DEVIATIONS): ConfidenceInterval {
  const [chance, spread] = [wins / battles, deviations ** 2 / battles];
  const middle = chance + spread / 2;
  const margin = Math.sqrt(spread * (chance * (1 - chance) + spread / 4));
  const bound = (sign: number) => (middle + sign * margin) / (1 + spread);
  return Object.freeze({ low: wins === 0 ? 0 : bound(-1), high: wins === battles ? 1 : bound(1) });
}
