/** The bounds of a chance, both included. */
export interface ConfidenceInterval {
  readonly low: number;
  readonly high: number;
}

/**
 * Wilson's score interval for `wins` out of `duels`, `deviations` standard deviations wide on each side.
 * Unlike the textbook one, it does not shrink to nothing when one side wins every duel.
 */
export function wilsonInterval(wins: number, duels: number, deviations: number): ConfidenceInterval {
  const pull = deviations ** 2;
  const centre = (wins + pull / 2) / (duels + pull);
  const reach = (deviations * Math.sqrt((wins * (duels - wins)) / duels + pull / 4)) / (duels + pull);
  return Object.freeze({ low: wins === 0 ? 0 : centre - reach, high: wins === duels ? 1 : centre + reach });
}

/** How many standard deviations around the mean hold `confidence` of a normal distribution: 1.96 for 0.95. */
export function deviationsFor(confidence: number): number {
  let low = 0;
  let high = 8;
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (normalWithin(middle) < confidence) low = middle;
    else high = middle;
  }
  return high;
}

/** By the series z + z³/3 + z⁵/(3·5) + ..., times twice the normal density at z. */
function normalWithin(z: number): number {
  let sum = 0;
  for (let term = z, odd = 3; sum + term > sum; odd += 2) {
    sum += term;
    term *= (z * z) / odd;
  }
  return sum * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI);
}
